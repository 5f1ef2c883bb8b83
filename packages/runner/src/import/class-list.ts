// A class list, as a spreadsheet or a class tool saves it. Importing and the contest server both read theirs here.
import { InputError } from "@arena/game";
import { decodeText } from "@arena/support/text";

export const MAX_CLASS_LIST_BYTES = 2 ** 20;

/** The table in a class list. Its cells have no spaces around them. */
export interface ClassList {
  headings: string[];
  /** Each has the number that a spreadsheet shows beside it. */
  rows: { number: number; cells: string[] }[];
}

const DELIMITERS = [",", ";", "\t"];
/** Headings, as {@link keyOf} gives them. */
const DISPLAY = /^(display(name)?|nickname|alias|botname)$/;
const FULL = /^((full|student|pupil|real|entrant)?name|student|pupil)$/;
const FIRST = /^((first|given)names?|forename|first)$/;
const LAST = /^((last|family|sur)name|last)$/;

/** A name without its case, accents, spaces and punctuation, which services drop. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A row's cells under these headings, without the empty ones. */
export function cellsUnder(heading: RegExp, headings: readonly string[], row: readonly string[]): string[] {
  return row.filter((cell, at) => cell !== "" && heading.test(keyOf(headings[at] ?? "")));
}

/** "Lovelace, Ada" as "Ada Lovelace". */
export function givenNameFirst(name: string): string {
  return name.replace(/^([^,]+), *([^,]+)$/, "$2 $1");
}

/** What a row calls its person: by choice, and really. Of the real names, the fullest comes first. */
export function namesIn(
  headings: readonly string[],
  row: readonly string[],
): { chosen: string[]; real: string[] } {
  const cells = (heading: RegExp): string[] => cellsUnder(heading, headings, row);
  const joined = [...cells(FIRST), ...cells(LAST)].join(" ");
  const full = cells(FULL);
  // Beside a column of surnames, "Name" may be just the first name.
  const whole =
    cells(FIRST).length === 0 && joined && full[0] && !full[0].includes(joined) ? `${full[0]} ${joined}` : "";
  return { chosen: cells(DISPLAY), real: [whole, ...full, joined].filter(Boolean) };
}

/** Canvas's gradebook has a row of points under its headings, and one for its pretend student. */
export function isPretendName(name: string): boolean {
  return ["Points Possible", "Test Student"].includes(givenNameFirst(name));
}

/** Reads the table under the first row that has a heading for names. Rows above it, such as a title, are ignored. */
export async function parseClassList(content: Uint8Array, shownAs: string): Promise<ClassList> {
  const { parse, CsvError } = await import("csv-parse/sync");
  const text = decodeText(content);
  const refuse = (reason: string) => new InputError(`${shownAs}: ${reason}`, "bad-file");
  if (text.includes("\0")) throw refuse("it is not a CSV file. In the spreadsheet, save it as CSV.");
  const isName = (cell: string): boolean =>
    [DISPLAY, FULL, FIRST, LAST].some((heading) => heading.test(keyOf(cell)));
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.split(/[,;\t]/).some(isName));
  if (start < 0)
    throw refuse(
      'expected a column with the heading "Name", "Display name", or "First name" and "Last name".',
    );
  const [delimiter] = DELIMITERS.toSorted(
    (a, b) => lines[start].split(b).length - lines[start].split(a).length,
  );
  try {
    const records: string[][] = parse(lines.slice(start).join("\n"), {
      // In a list of one column, a comma is a part of a name.
      delimiter: lines[start].includes(delimiter) ? delimiter : "\t",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
    const [headings, ...rows] = records.map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()));
    return { headings, rows: rows.map((cells, index) => ({ number: start + index + 2, cells })) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = start + Number(error.records) + 1;
    throw refuse(
      `it is not valid CSV, from row ${row} on. Look there for a quotation mark that is not closed.`,
    );
  }
}
