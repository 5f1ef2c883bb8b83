// Matching a class's download to its list.
import { readLimited } from "@arena/support/files";
import {
  cellsUnder,
  givenNameFirst,
  isPretendName,
  keyOf,
  MAX_CLASS_LIST_BYTES,
  namesIn,
  parseClassList,
} from "./class-list";
import type { Submission } from "./uploads";

/** One row of a roster. */
export interface Person {
  name: string;
  /** The numbers that services know them by. */
  ids: Set<string>;
  /** Every name that a download may have for them, as {@link keyOf} gives it. */
  keys: Set<string>;
}

/** Headings, as {@link keyOf} gives them. */
const ACCOUNT = /id$|user|login|mail|github|identifier|number|entrant|folder|account/;

/** A name starting from each of its words, since Canvas puts the family name first. */
function rotationsOf(name: string): string[] {
  const words = name.split(/[\s,]+/).slice(0, 10);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function toPerson(headings: readonly string[], row: readonly string[]): Person | undefined {
  const { chosen, real } = namesIn(headings, row);
  const names = [...chosen, ...real.map(givenNameFirst)];
  const accounts = cellsUnder(ACCOUNT, headings, row);
  const [name] = [...names, ...accounts];
  if (name === undefined || keyOf(name) === "" || isPretendName(name)) return undefined;
  const spellings = [...names, ...accounts]
    .flatMap(rotationsOf)
    .concat(accounts.map((cell) => cell.split("@")[0]));
  const ids = accounts.flatMap((cell) => /^(?:\p{L}+ )?(\d+)(?:[.,]0+)?$/u.exec(cell)?.[1] ?? []);
  return { name: name.normalize(), ids: new Set(ids), keys: new Set(spellings.map(keyOf).filter(Boolean)) };
}

/** Reads the people of a class list. */
export async function readRoster(path: string, shownAs: string): Promise<Person[]> {
  const { headings, rows } = await parseClassList(readLimited(path, shownAs, MAX_CLASS_LIST_BYTES), shownAs);
  return rows.flatMap(({ cells }) => toPerson(headings, cells) ?? []);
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
  const namesakes: Person[][] = [];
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
    if (new Set(people.map(({ name }) => name)).size === 1) namesakes.push(people);
    const note =
      people.length === 0
        ? "It matches nobody on the roster."
        : `It matches ${people.length} people on the roster.`;
    return { ...submission, notes: [...submission.notes, note] };
  });
  // Whichever of them it came from, one fewer of that name is missing.
  for (const people of namesakes) seen.add(people.find((person) => !seen.has(person)) ?? people[0]);
  return {
    submissions: renamed,
    missing: roster.filter((person) => !seen.has(person)).map(({ name }) => name),
  };
}
