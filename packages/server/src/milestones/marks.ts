// From entries' verdicts to people's marks. Nothing here is stored, so a milestone's new time changes all marks alike.

import { formatRows } from "@arena/support/csv";
import { nameKey } from "../accounts/names";
import type { ListedPerson } from "../accounts/people";
import type { Earliest } from "./attempts";
import type { Milestone, MilestoneTables } from "./queries";

type Tables = Pick<MilestoneTables, "people" | "attempts">;

export interface Mark {
  mark: "yes" | "late" | "no";
  /** Whether a version that has no verdict yet may still better it. */
  isUndecided: boolean;
  /** The entry whose verdicts give it: the person's own, or one that they have left. */
  account: number;
  /** Whether it is late only because they joined that entry after the milestone's time. */
  hasJoinedLate: boolean;
}

/** An entry whose uploads count for somebody, if they were received by `leftAt`. An earlier one counts from `joinedAt`. */
interface Membership {
  account: number;
  joinedAt: number;
  leftAt: number;
  /** Set if they left before it handed anything in, as after a mistaken move: when that stay began. */
  idleSince?: number;
}

/** When the earliest version of an entry was received, among those that have met a milestone or that wait for it. */
type Lookup = (milestone: number, account: number) => number | undefined;

const WORTH = { no: 0, late: 1, yes: 2 };

/** The columns of the marks file that are not milestones. */
export const OWN_COLUMNS = ["name", "team", "group", "id", "undecided"];

function lookUpIn(rows: readonly Earliest[]): Lookup {
  const times = new Map(
    rows.map(({ milestone, account, receivedAt }) => [`${milestone} ${account}`, receivedAt]),
  );
  return (milestone, account) => times.get(`${milestone} ${account}`);
}

/** The best mark that any of these entries gives. Among equals, the first entry has it. */
function bestOf({ id, due }: Milestone, entries: readonly Membership[], lookUp: Lookup) {
  const marks = entries.map(({ account, joinedAt, leftAt, idleSince }): Omit<Mark, "isUndecided"> => {
    const receivedAt = lookUp(id, account);
    // An idle stay leaves only the marks that fell due during it.
    const counts = idleSince === undefined || (due !== null && idleSince <= due && due < leftAt);
    if (!counts || receivedAt === undefined || receivedAt > leftAt)
      return { account, mark: "no", hasJoinedLate: false };
    const isOnTime = (time: number): boolean => due === null || time <= due;
    const hasJoinedLate = isOnTime(receivedAt) && !isOnTime(joinedAt);
    return { account, mark: isOnTime(Math.max(receivedAt, joinedAt)) ? "yes" : "late", hasJoinedLate };
  });
  return marks.sort((a, b) => WORTH[b.mark] - WORTH[a.mark])[0];
}

function markOf(milestone: Milestone, entries: readonly Membership[], met: Lookup, waiting: Lookup): Mark {
  const [best, possible] = [met, waiting].map((lookUp) => bestOf(milestone, entries, lookUp));
  return { ...best, isUndecided: WORTH[possible.mark] > WORTH[best.mark] };
}

/** Every entry that somebody has been in, the present one first. Their first counts from the start, since a list may come late. */
function entriesOf({ people }: Tables, { id, account }: { id: number; account: number }): Membership[] {
  const left = people
    .departures(id)
    .map((stay) => ({ ...stay, idleSince: stay.hasUploads ? undefined : stay.joinedAt }));
  const all = [...left, { account, leftAt: Number.POSITIVE_INFINITY }];
  return all.map((entry, index) => ({ ...entry, joinedAt: all[index - 1]?.leftAt ?? 0 })).reverse();
}

/** One person's marks, in the order of `milestones`. */
export function marksOf(store: Tables, milestones: Milestone[], person: { id: number; account: number }) {
  const entries = entriesOf(store, person);
  const [met, waiting] = (["met", "waiting"] as const).map((kind) =>
    lookUpIn(entries.flatMap(({ account }) => store.attempts.earliest(kind, account))),
  );
  return milestones.map((milestone) => markOf(milestone, entries, met, waiting));
}

export type MarkedPerson = ListedPerson & { marks: Mark[] };

/** Everybody's marks, in the order of `milestones`. */
export function everybodysMarks(store: Tables, milestones: Milestone[]): MarkedPerson[] {
  const [met, waiting] = (["met", "waiting"] as const).map((kind) => lookUpIn(store.attempts.earliest(kind)));
  return store.people.list().map((person) => {
    const entries = entriesOf(store, person);
    return { ...person, marks: milestones.map((milestone) => markOf(milestone, entries, met, waiting)) };
  });
}

/**
 * The marks of several seasons, for the people of the last. A name that a later season has too gets its season's number.
 *
 * @param seasons - Oldest first.
 */
export function joinSeasons(
  seasons: readonly { number: number; milestones: Milestone[]; people: MarkedPerson[] }[],
) {
  const milestones = seasons.flatMap(({ number, milestones: own }, index) => {
    const later = seasons
      .slice(index + 1)
      .flatMap((season) => season.milestones.map(({ name }) => nameKey(name)));
    return own.map((one) =>
      later.includes(nameKey(one.name)) ? { ...one, name: `${one.name} (season ${number})` } : one,
    );
  });
  const byId = seasons.map(({ people }) => new Map(people.map(({ id, marks }) => [id, marks])));
  const people = seasons[seasons.length - 1].people.map((person) => {
    const absent: Mark = { mark: "no", isUndecided: false, account: person.account, hasJoinedLate: false };
    const marks = seasons.flatMap(
      (season, index) => byId[index].get(person.id) ?? season.milestones.map(() => absent),
    );
    return { ...person, marks };
  });
  return { milestones, people };
}

/** A "no" that may yet change must not pass for a final one, so while there is any, a last column names them. */
export function marksCsv(milestones: Milestone[], people: MarkedPerson[]): string {
  const undecided = ({ marks }: MarkedPerson): string =>
    milestones.flatMap(({ name }, index) => (marks[index].isUndecided ? name : [])).join("; ");
  const columns = new Map<string, (person: MarkedPerson) => string | null>([
    ["name", ({ realName, name }) => realName ?? name],
    ["team", ({ team }) => team],
    ["group", ({ group }) => group],
  ]);
  for (const [index, { name }] of milestones.entries()) columns.set(name, ({ marks }) => marks[index].mark);
  if (people.some(({ listId }) => listId !== null)) columns.set("id", ({ listId }) => listId);
  if (people.some(undecided)) columns.set("undecided", undecided);
  return [...formatRows(people, columns)].join("");
}
