// Which rows of a class list are people whom the contest knows. A wrong guess would hand one pupil another's work, so
// whatever is in doubt is refused.

import { givenNameFirst } from "@arena/runner/internal";
import { quote } from "@arena/support/text";
import { nameKey } from "../accounts/names";
import type { ListedPerson } from "../accounts/people";
import { groupBy } from "../core/group-by";
import { doubt, type Row } from "./read-list";

type Known = Pick<ListedPerson, "realName" | "listId" | "group" | "teamKey">;

const keyOf = (text: string | null | undefined): string => nameKey(text ?? "");
const realKey = ({ realName }: Row | Known): string =>
  keyOf(givenNameFirst(realName ?? "")).replaceAll("’", "'");

/** A spreadsheet drops a number's leading zeros. */
const idOf = ({ listId }: Row | Known): string => keyOf(listId).replace(/^0+(?=\d+$)/, "");
const sameId = (row: Row, person: Known): boolean => idOf(row) !== "" && idOf(row) === idOf(person);
const otherId = (row: Row, person: Known): boolean =>
  idOf(row) !== "" && idOf(person) !== "" && !sameId(row, person);
const sameGroup = (row: Row, person: Known): boolean =>
  row.group === undefined || keyOf(row.group) === keyOf(person.group);
const sameTeam = (row: Row, person: Known): boolean =>
  row.team === undefined || keyOf(row.team) === (person.teamKey ?? "");

/** What settles between namesakes, the surest first. */
const SIGNS: ((row: Row, person: Known) => boolean)[] = [
  sameId,
  (row, person) => !otherId(row, person) && sameGroup(row, person) && sameTeam(row, person),
  (row, person) => !otherId(row, person) && sameGroup(row, person),
];

/** More than this many of one name are a column that was filled down by mistake. */
const MAX_NAMESAKES = 20;

function requireDistinct(namesakes: readonly Row[]): void {
  if (namesakes.length > MAX_NAMESAKES)
    throw doubt(
      namesakes[1].number,
      `${namesakes.length} rows have the name ${quote(namesakes[0].realName)}.`,
    );
  for (const [index, row] of namesakes.entries()) {
    const twin = namesakes
      .slice(0, index)
      .find((other) =>
        idOf(row) && idOf(other)
          ? idOf(row) === idOf(other)
          : keyOf(row.group) === keyOf(other.group) && keyOf(row.team) === keyOf(other.team),
      );
    const advice =
      'If they are one person, delete a row. If they are two, add a middle initial, or a column "id".';
    if (twin)
      throw doubt(
        row.number,
        `nothing tells this ${quote(row.realName)} from the one in row ${twin.number}. ${advice}`,
      );
  }
}

/** @returns The person of each row that has one. The other rows are newcomers. */
export function recognise<Person extends Known>(
  rows: readonly Row[],
  everybody: readonly Person[],
): Map<Row, Person> {
  const known = everybody.filter(({ realName }) => realName !== null);
  const [rowsByName, peopleByName] = [groupBy(rows, realKey), groupBy(known, realKey)];
  const listedGroups = new Set(rows.map(({ group }) => keyOf(group)));
  // A class that has moved up a year is in the list under another name.
  for (const [group, members] of groupBy(known, (person) => keyOf(person.group)))
    if (
      group === "" ||
      2 * members.filter((person) => rowsByName.has(realKey(person))).length > members.length
    )
      listedGroups.add(group);

  const matches = new Map<Row, Person>();
  for (const [name, namesakes] of rowsByName) {
    requireDistinct(namesakes);
    const [open, free] = [new Set(namesakes), new Set(peopleByName.get(name))];
    const pairOff = (fits: (row: Row, person: Known) => boolean): void => {
      for (const row of open) {
        const [person, ...others] = [...free].filter((one) => fits(row, one));
        if (!person || others.length > 0 || [...open].some((other) => other !== row && fits(other, person)))
          continue;
        matches.set(row, person);
        open.delete(row);
        free.delete(person);
      }
    };
    for (const sign of SIGNS) pairOff(sign);
    // Somebody who is missing from their own group, and turns up in another, has changed group.
    pairOff(
      (row, person) =>
        !otherId(row, person) && !sameGroup(row, person) && listedGroups.has(keyOf(person.group)),
    );
    for (const row of open) {
      const maybe = [...free].find((person) => !otherId(row, person) || sameGroup(row, person));
      if (maybe) throw doubt(row.number, whyUnsure(row, maybe));
    }
  }

  // A name that has been corrected. Some lists only number their rows, so the id alone is not enough.
  const matched = new Set(matches.values());
  const unlisted = groupBy(
    known.filter((person) => !matched.has(person)),
    idOf,
  );
  for (const row of rows) {
    const words = realKey(row).split(" ");
    const person = unlisted.get(idOf(row))?.find(
      (one) =>
        !matched.has(one) &&
        sameId(row, one) &&
        sameGroup(row, one) &&
        realKey(one)
          .split(" ")
          .some((word) => words.includes(word)),
    );
    if (!person || matches.has(row)) continue;
    matches.set(row, person);
    matched.add(person);
  }
  return matches;
}

function whyUnsure(row: Row, person: Known): string {
  const name = quote(row.realName);
  if (otherId(row, person))
    return `the contest has ${name} with the id ${quote(person.listId)}. If this is somebody else, list both. If not, put that id back.`;
  const where = person.group === null ? "" : ` in ${quote(person.group)}`;
  return `it is not clear whether this is the ${name} whom the contest has${where}. If it is, move them on the organiser's page first. If not, list both, or add a middle initial.`;
}
