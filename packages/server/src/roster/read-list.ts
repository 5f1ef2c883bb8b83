import { InputError } from "@arena/game";
import { cellsUnder, isPretendName, namesIn, parseClassList } from "@arena/runner/internal";
import { formatCount, quote } from "@arena/support/text";
import { MAX_NAME_LENGTH, nameKey, parseName } from "../accounts/names";
import { MAX_PEOPLE } from "../core/options";
import { Refusal } from "../core/refusal";

export const MAX_REAL_NAME_LENGTH = 120;

/** One person of a class list. A field is undefined if the list has no such column, and null if its cell is empty. */
export interface Row {
  /** As the spreadsheet shows it. */
  number: number;
  realName: string;
  team?: string | null;
  group?: string | null;
  listId?: string | null;
  /** Whether having no team takes them out of one that entrants made. An empty cell does not. */
  leavesOwnTeam?: boolean;
}

/** Headings without their case, spaces and punctuation. Of each column's, the first that the list has is taken. */
const COLUMNS = {
  team: [/^teams?(name)?$/, /^pair(name)?$/],
  group: [/^groups?(name)?$/, /^class(name)?$/, /^(form|section|period|tutorgroup)$/],
  listId: [/^(student|pupil|sisuser)?id(number)?$/, /^(student|pupil)number$/, /^email(address)?$/],
};
type Column = keyof typeof COLUMNS;

/** What a spreadsheet puts where a formula has failed. */
const FAILED_FORMULA = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!)$/;
/** What people put in a cell to say that it is empty. */
const NOTHING = /^([-–—?]+|n\/?a|none|null|tbc|tbd)$/i;
const SUM = /^(totals?|count|sum|average)\b[\s:\d]*$/i;

/** The refusal of a whole list, for something in one row. */
export function doubt(row: number, problem: string): Refusal {
  return new Refusal("bad-list", `Row ${row}: ${problem} Nothing was changed.`);
}

function checkName(row: number, what: string, text: string, maxLength = MAX_NAME_LENGTH): string {
  if (FAILED_FORMULA.test(text)) throw doubt(row, `the ${what} is ${text}, so a formula has failed.`);
  try {
    return parseName(text, maxLength);
  } catch (error) {
    throw doubt(row, `the ${what} is ${quote(text)}. ${(error as Refusal).message}`);
  }
}

function findColumn(
  headings: readonly string[],
  column: Column,
): { heading: string; at: number } | undefined {
  const [found = []] = COLUMNS[column]
    .map((one) => cellsUnder(one, headings, headings))
    .filter(({ length }) => length > 0);
  if (found.length > 1 && column !== "listId")
    throw new Refusal(
      "bad-list",
      `The list has ${found.length} columns for the ${column}. Keep one. Nothing was changed.`,
    );
  return found.length > 0 ? { heading: found[0], at: headings.indexOf(found[0]) } : undefined;
}

/** The people of a class list, and the headings that their teams and groups were taken from. */
export async function readList(content: Uint8Array, fileName: string) {
  const { headings, rows } = await parseClassList(content, fileName).catch((error) => {
    throw error instanceof InputError
      ? new Refusal("bad-list", `${error.message} Nothing was changed.`)
      : error;
  });
  const [team, group, listId] = (["team", "group", "listId"] as const).map((one) =>
    findColumn(headings, one),
  );
  const people: Row[] = [];
  for (const { number, cells } of rows) {
    // Lists that are pasted together each bring their headings.
    if (cells.every((cell, at) => cell === "" || nameKey(cell) === nameKey(headings[at] ?? ""))) continue;
    if (cells.slice(headings.length).some(Boolean))
      throw doubt(
        number,
        "it has more cells than there are headings. Put a name that has a comma in quotation marks.",
      );
    const { real, chosen } = namesIn(headings, cells);
    const [name] = [...real, ...chosen];
    if (name === undefined) throw doubt(number, "it has no name. Fill that in, or delete the row.");
    if (isPretendName(name)) continue;
    if (!/\p{L}/u.test(name) || SUM.test(name))
      throw doubt(number, `${quote(name)} does not look like a name. Mend it, or delete the row.`);
    const read = (column: { at: number } | undefined, what: string, maxLength?: number) => {
      const text = column && (cells[column.at] ?? "");
      if (text === undefined) return undefined;
      // A spreadsheet may save the number 7 as 7.0.
      return text === "" || NOTHING.test(text)
        ? null
        : checkName(number, what, text.replace(/^(\d+)[.,]0+$/, "$1"), maxLength);
    };
    people.push({
      number,
      realName: checkName(number, "name", name, MAX_REAL_NAME_LENGTH),
      team: read(team, "team"),
      group: read(group, "group"),
      listId: read(listId, "id", MAX_REAL_NAME_LENGTH),
    });
    if (people.length > MAX_PEOPLE)
      throw doubt(number, `a contest holds at most ${formatCount(MAX_PEOPLE)} people.`);
  }
  if (people.length === 0) throw new Refusal("bad-list", "The list has headings, but nobody under them.");
  return { rows: people, columns: { team: team?.heading ?? null, group: group?.heading ?? null } };
}
