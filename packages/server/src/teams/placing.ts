// Putting people into teams and groups. Nothing that an entry holds is ever dropped: it follows its people where it can,
// and otherwise rests until somebody comes back.

import type { Accounts } from "../accounts/accounts";
import { MAX_NAME_LENGTH, nameKey } from "../accounts/names";
import { freshJoinCode } from "../accounts/readable";
import { type Account, isTeam, type Person } from "../core/account";
import { groupBy } from "../core/group-by";
import { Refusal } from "../core/refusal";
import type { Services, Store } from "../core/services";
import type { DraftTables } from "../drafts/queries";

export type TeamServices = Services<DraftTables> & { accounts: Accounts };
type TeamStore = Store & DraftTables;

/** Where somebody is to be. A team is known by its group and its key, so that two classes can each have a "Team 1". */
export interface Place {
  group: string | null;
  team: { key: string; name: string } | null;
}

/** The people who are to share one entry. */
interface Party extends Place {
  people: Person[];
  /** The entry that is theirs by its name, or by being a lone person's already. */
  named?: Account;
  account?: Account;
}

const teamId = (group: string | null, key: string): string => JSON.stringify([nameKey(group ?? ""), key]);

export function requireMovable(store: Store): void {
  if (store.state.get().finals === "none") return;
  throw new Refusal(
    "wrong-time",
    "The finals have begun, so teams and groups cannot change until they are discarded or a new season begins.",
  );
}

/** Follows somebody's leaving an entry. If they were its last, it leaves the ladder, and if it holds nothing, it goes. */
export function tidyEntry(store: TeamStore, id: number): void {
  const entry = store.accounts.get(id);
  // Whoever has left knows the code.
  if (entry?.teamCode) store.accounts.change({ ...entry, teamCode: freshJoinCode() });
  const isEmpty = store.people.of(id).length === 0;
  if (!isEmpty || store.versions.of(id, { limit: 1 }).length > 0 || store.drafts.hasAny(id))
    store.accounts.settle(id);
  else {
    store.people.removeAllOf(id);
    store.accounts.remove(id);
  }
}

/** Moves somebody, who keeps a copy of the drafts of their time. The caller then tidies the entry that they left. */
export function movePerson(store: TeamStore, { id, account, joinedAt }: Person, to: number): void {
  if (account === to) return;
  const since = store.people.departures(id).at(-1)?.leftAt ?? joinedAt;
  if (store.accounts.get(account))
    store.people.addDeparture(id, account, store.drafts.savedSince(account, since));
  store.people.move(id, to);
  store.accounts.settle(to);
}

/**
 * A name for the ladder that is as close to the wanted one as can be.
 *
 * @param isShared - Whether other groups want it too, so that it should end in its group's even if it is free.
 */
export function freeEntryName(
  { store, accounts }: TeamServices,
  wanted: string,
  group: string | null,
  people: readonly Person[],
  isShared = false,
): string {
  const isFree = (name: string): boolean => {
    const holder = store.people.named(name);
    return (
      !store.accounts.named(name) &&
      !accounts.isReserved(name) &&
      (!holder || people.some(({ id }) => id === holder.id))
    );
  };
  const withEnding = (ending: string): string => {
    const tail = [...` (${ending})`];
    return [...[...wanted].slice(0, MAX_NAME_LENGTH - tail.length), ...tail].join("");
  };
  let name = wanted;
  if ((isShared || !isFree(name)) && group && group.length <= MAX_NAME_LENGTH / 2) name = withEnding(group);
  for (let copy = 2; !isFree(name); copy++) name = withEnding(String(copy));
  return name;
}

function gather(entries: ReadonlyMap<number, Account>, places: ReadonlyMap<Person, Place>): Party[] {
  const teams = new Map<string, Account>();
  for (const entry of entries.values())
    if (entry.teamKey !== null) teams.set(teamId(entry.groupName, entry.teamKey), entry);
  const parties = new Map<string | number, Party>();
  for (const [person, place] of places) {
    const id = place.team ? teamId(place.group, place.team.key) : person.id;
    const own = entries.get(person.account);
    const named = place.team ? teams.get(id as string) : own && !isTeam(own) ? own : undefined;
    const party = parties.get(id) ?? { ...place, people: [], named };
    party.people.push(person);
    parties.set(id, party);
  }
  return [...parties.values()];
}

/** Gives each party the entry that has most of its work, where there is one. The rules are tried in order. */
function chooseEntries(store: TeamStore, entries: ReadonlyMap<number, Account>, parties: Party[]): void {
  const partyOf = new Map(parties.flatMap((party) => party.people.map(({ id }) => [id, party] as const)));
  const members = groupBy(store.people.list(), ({ account }) => account);
  const membersOf = ({ id }: Account): number[] => members.get(id)?.map((person) => person.id) ?? [];
  const isVacated = (entry: Account): boolean => membersOf(entry).every((id) => partyOf.has(id));
  const comesWhole = (entry: Account, party: Party): boolean =>
    membersOf(entry).every((id) => partyOf.get(id) === party);
  const worth = (entry: Account): number =>
    2 * Number(entry.activeVersion !== null) + Number(store.drafts.hasAny(entry.id));
  const sources = ({ people }: Party): Account[] =>
    people.flatMap(({ account }) => entries.get(account) ?? []).sort((a, b) => worth(b) - worth(a));

  const rules: ((party: Party) => (Account | undefined)[])[] = [
    // The same people keep their entry, also where a list has numbered its teams anew.
    (party) =>
      party.named && (membersOf(party.named).length === 0 || !isVacated(party.named))
        ? []
        : sources(party).filter(
            (entry) =>
              isTeam(entry) && comesWhole(entry, party) && membersOf(entry).length === party.people.length,
          ),
    ({ named }) => [named],
    // A new team starts from the work of those who bring all of an entry with them.
    (party) => (party.team ? sources(party).filter((entry) => comesWhole(entry, party)) : []),
    // Somebody who is alone again goes back to the entry that they had alone.
    ({ team, people: [{ id }] }) =>
      team
        ? []
        : store.people
            .departures(id)
            .map(({ account }) => entries.get(account))
            .filter((entry) => entry && !isTeam(entry) && membersOf(entry).length === 0)
            .reverse(),
    // When a team breaks up, its entry goes to whoever handed in the version that plays.
    (party) =>
      party.team
        ? []
        : sources(party).filter(
            (entry) =>
              isVacated(entry) &&
              (comesWhole(entry, party) ||
                store.versions.get(entry.activeVersion ?? 0)?.person === party.people[0].id),
          ),
  ];
  const taken = new Set<Account | undefined>([undefined]);
  for (const rule of rules)
    for (const party of parties) {
      party.account ??= rule(party).find((entry) => !taken.has(entry));
      taken.add(party.account);
    }
}

/**
 * Puts people where they are to be, all at once. It belongs in a transaction. A newcomer's `account` is 0.
 *
 * @returns The ids of those whose team or group has changed.
 */
export function placePeople(services: TeamServices, places: ReadonlyMap<Person, Place>): number[] {
  const { store } = services;
  const entries = new Map(store.accounts.withRole("entrant").map((entry) => [entry.id, entry]));
  const hasMoved = ([{ account }, { group, team }]: [Person, Place]): boolean => {
    const entry = entries.get(account);
    return (
      entry !== undefined &&
      (entry.groupName !== group || entry.teamCode !== null || entry.teamKey !== (team?.key ?? null))
    );
  };
  const moved = [...places].filter(hasMoved).map(([{ id }]) => id);
  if (moved.length > 0) requireMovable(store);
  const parties = gather(entries, places);
  chooseEntries(store, entries, parties);

  // Names may be swapped, so all that are given up are freed before any is given out. No real name has a control
  // character in it.
  const chosen = new Set(parties.map(({ account }) => account));
  const displaced = parties.flatMap(({ named, team }) => (team && named && !chosen.has(named) ? named : []));
  const isRenamed = ({ account, team }: Party): boolean =>
    account?.teamKey !== (team?.key ?? null) || account.teamCode !== null;
  for (const entry of [...displaced, ...parties.filter(isRenamed).flatMap(({ account }) => account ?? [])])
    store.accounts.change({ ...entry, name: `\u0001${entry.id}` });

  const groupsOf = new Map<string | undefined, number>();
  for (const { team } of parties) groupsOf.set(team?.key, (groupsOf.get(team?.key) ?? 0) + 1);
  for (const party of parties) {
    const { group, team, people } = party;
    const isShared = team && group && (groupsOf.get(team.key) ?? 0) > 1;
    const name =
      party.account && !isRenamed(party)
        ? party.account.name
        : freeEntryName(services, team?.name ?? people[0].name, group, people, Boolean(isShared));
    const entry = party.account ?? store.accounts.add("entrant", name);
    store.accounts.change({ ...entry, name, groupName: group, teamKey: team?.key ?? null, teamCode: null });
    for (const person of people) movePerson(store, person, entry.id);
  }
  for (const entry of displaced) {
    const name = freeEntryName(services, entry.name, "earlier", [], true);
    store.accounts.change({ ...entry, name, teamKey: nameKey(name) });
  }
  const left = new Set([...places.keys()].map(({ account }) => account));
  for (const id of left) if (entries.has(id)) tidyEntry(store, id);
  return moved;
}

/** Tells every page that people have moved. Names show in every list, and in a frozen ladder too. */
export function announceMoves({ changes }: Services): void {
  changes.tell("ladder");
  changes.tell("contest");
}
