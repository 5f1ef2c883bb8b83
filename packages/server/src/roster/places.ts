import { quote } from "@arena/support/text";
import { nameKey } from "../accounts/names";
import type { ListedPerson } from "../accounts/people";
import { groupBy } from "../core/group-by";
import type { Place } from "../teams/placing";
import { doubt, type Row } from "./read-list";

/** "9a" is the "9A" that was written first. */
function speller(known: readonly (string | null)[]): (group: string | null) => string | null {
  const spellings = new Map(known.map((group) => [nameKey(group ?? ""), group]));
  return (group) => {
    const key = nameKey(group ?? "");
    if (!spellings.has(key)) spellings.set(key, group);
    return spellings.get(key) ?? null;
  };
}

/**
 * Where a list puts each of its rows. What it has no column for stays as it is.
 *
 * @returns A place for each row, but for those who stay in a team that they made themselves.
 */
export function findPlaces(
  rows: readonly Row[],
  matches: ReadonlyMap<Row, ListedPerson>,
  everybody: readonly ListedPerson[],
): Map<Row, Place> {
  const spell = speller(everybody.map(({ group }) => group));
  const teams = groupBy(everybody, ({ teamKey }) => teamKey ?? "");
  const places = new Map<Row, Place>();
  for (const row of rows) {
    const person = matches.get(row);
    const kept = person?.teamKey ? { key: person.teamKey, name: person.entry } : null;
    const team =
      row.team === undefined ? kept : row.team === null ? null : { key: nameKey(row.team), name: row.team };
    // Without a column for groups, a newcomer has their team's.
    const usual = person ?? (team ? teams.get(team.key)?.[0] : undefined);
    if (
      !person &&
      team &&
      row.group === undefined &&
      teams.get(team.key)?.some(({ group }) => group !== usual?.group)
    )
      throw doubt(row.number, `several groups have a team ${quote(team.name)}. Add a column "group".`);
    const group = spell(row.group === undefined ? (usual?.group ?? null) : row.group);
    if (person?.team && !person.teamKey && !team && group === person.group && !row.leavesOwnTeam) continue;
    places.set(row, { group, team });
  }

  const inTeams = [...places].filter(([, { team }]) => team);
  const partsByKey = [...groupBy(inTeams, ([, { team }]) => team?.key ?? "")].map(
    ([key, namesakes]) => [key, [...groupBy(namesakes, ([, { group }]) => group ?? "").values()]] as const,
  );
  const repeated = partsByKey.filter(
    ([, parts]) => parts.length > 1 && parts.every(({ length }) => length > 1),
  );
  const usualSize = Math.max(0, ...repeated.flatMap(([, parts]) => parts.map(({ length }) => length)));
  for (const [key, parts] of partsByKey) {
    // A team of one beside its namesake may be a slip in the group. But where each class numbers its own teams, and
    // the namesake has nobody too many, it is the odd one out.
    const mayBeSlip = parts.some(({ length }) => length > usualSize);
    for (const part of parts) {
      const [[row, { group, team }]] = part;
      const isThere = teams.get(key)?.some((person) => person.group === group);
      const other = parts.find((one) => one !== part)?.[0][0];
      if (other && part.length === 1 && mayBeSlip && !isThere)
        throw doubt(
          row.number,
          `the team ${quote(team?.name)} is also in row ${other.number}, in another group. A team is in one group: mend the group, or give this team a name of its own.`,
        );
      const joiner =
        isThere && part.find(([one]) => one.team === undefined && matches.get(one)?.group !== group)?.[0];
      if (joiner)
        throw doubt(
          joiner.number,
          `${quote(group)} has another team of this person's team's name. Add a column "team".`,
        );
    }
  }
  return places;
}
