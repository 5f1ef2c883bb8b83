// A class list, as a spreadsheet or a class tool saves it.
import { InputError } from "@arena/game";
import { readLimited } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import type { Submission } from "./uploads";

/** One row of a roster. */
export interface Person {
  name: string;
  /** The numbers that services know them by. */
  ids: Set<string>;
  /** Every name that a download may have for them, as {@link keyOf} gives it. */
  keys: Set<string>;
}

const MAX_BYTES = 2 ** 20;
const DELIMITERS = [",", ";", "\t"];
/** Headings, as {@link keyOf} gives them. */
const DISPLAY = /^(display(name)?|nickname|alias|botname)$/;
const FULL = /^((full|student|real|entrant)?name|student)$/;
const FIRST = /^((first|given)names?|forename|first)$/;
const LAST = /^((last|family|sur)name|last)$/;
const ACCOUNT = /id$|user|login|mail|github|identifier|number|entrant|folder|account/;

/** A name without its case, accents, spaces and punctuation, which services drop. */
function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A name starting from each of its words, since Canvas puts the family name first. */
function rotationsOf(name: string): string[] {
  const words = name.split(/[\s,]+/).slice(0, 10);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function toPerson(headings: readonly string[], row: readonly string[]): Person | undefined {
  const cells = (heading: RegExp): string[] =>
    row.filter((cell, at) => cell !== "" && heading.test(headings[at] ?? ""));
  const joined = [...cells(FIRST), ...cells(LAST)].join(" ");
  const full = cells(FULL).map((name) => name.replace(/^([^,]+), *([^,]+)$/, "$2 $1"));
  // Beside a column of surnames, "Name" may be just the first name.
  const whole =
    cells(FIRST).length === 0 && joined && full[0] && !full[0].includes(joined) ? `${full[0]} ${joined}` : "";
  const names = [...cells(DISPLAY), whole, ...full, joined].filter(Boolean);
  const accounts = cells(ACCOUNT);
  const [name] = [...names, ...accounts];
  // Canvas's gradebook has a row of points under its headings, and one for its pretend student.
  if (name === undefined || keyOf(name) === "" || ["Points Possible", "Test Student"].includes(name))
    return undefined;
  const spellings = [...names, ...accounts]
    .flatMap(rotationsOf)
    .concat(accounts.map((cell) => cell.split("@")[0]));
  const ids = accounts.flatMap((cell) => /^(?:\p{L}+ )?(\d+)(?:[.,]0+)?$/u.exec(cell)?.[1] ?? []);
  return { name: name.normalize(), ids: new Set(ids), keys: new Set(spellings.map(keyOf).filter(Boolean)) };
}

/** Reads the people under the first row that has a heading for names. Rows above it, such as a title, are ignored. */
export async function readRoster(path: string, shownAs: string): Promise<Person[]> {
  const { parse, CsvError } = await import("csv-parse/sync");
  const text = decodeText(readLimited(path, shownAs, MAX_BYTES));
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
    const rows: string[][] = parse(lines.slice(start).join("\n"), {
      // In a list of one column, a comma is a part of a name.
      delimiter: lines[start].includes(delimiter) ? delimiter : "\t",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
    const [headings, ...people] = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()));
    return people.flatMap((row) => toPerson(headings.map(keyOf), row) ?? []);
  } catch (error) {
    throw error instanceof CsvError ? refuse(`it is not valid CSV. ${error.message}.`) : error;
  }
}

/** The people whom a download may mean. A number settles between namesakes, and stands in for a name that differs. */
export function findPeople(roster: readonly Person[], name: string, id?: string): Person[] {
  const byName = roster.filter(({ keys }) => keys.has(keyOf(name)));
  const byId = (byName.length > 0 ? byName : roster).filter(({ ids }) => id !== undefined && ids.has(id));
  return byId.length > 0 ? byId : byName;
}

/** Gives submissions the roster's names, and lists the people who have none. */
export function applyRoster(submissions: readonly Submission[], roster: readonly Person[]) {
  const seen = new Set<Person>();
  const renamed = submissions.map((submission) => {
    const people = findPeople(roster, submission.name, submission.id);
    if (people.length === 1) {
      seen.add(people[0]);
      const isByNumber = !findPeople(roster, submission.name).includes(people[0]);
      const notes = isByNumber
        ? [`The download calls them ${submission.name}; their number is on the roster.`]
        : [];
      return { ...submission, name: people[0].name, notes: [...submission.notes, ...notes] };
    }
    const note =
      people.length === 0
        ? "It matches nobody on the roster."
        : `It matches ${people.length} people on the roster.`;
    return { ...submission, notes: [...submission.notes, note] };
  });
  return {
    submissions: renamed,
    missing: roster.filter((person) => !seen.has(person)).map(({ name }) => name),
  };
}
