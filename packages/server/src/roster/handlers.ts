import { MAX_CLASS_LIST_BYTES } from "@arena/runner/internal";
import { quote } from "@arena/support/text";
import { nameKey, parseName } from "../accounts/names";
import type { ListedPerson } from "../accounts/people";
import type { Person } from "../core/account";
import { found, Refusal } from "../core/refusal";
import type { Handlers } from "../http/handler";
import { readWholeFile } from "../http/multipart";
import { announceMoves, requireMovable, type TeamServices, tidyEntry } from "../teams/placing";
import { MAX_REAL_NAME_LENGTH, type Row, readList } from "./read-list";
import { recognise } from "./recognise";
import { enrol, renewSlips } from "./roster";
import type { ROSTER } from "./routes";

const parseOptional = (typed: string | null | undefined): string | null =>
  typed?.trim() ? parseName(typed) : null;

/** The class list, and what the organiser can do to one person. */
export function rosterHandlers(services: TeamServices, url: string): Handlers<typeof ROSTER> {
  const { store, accounts } = services;
  const find = (id: number, among = store.people.list()): ListedPerson =>
    found(
      among.find((one) => one.id === id),
      "person",
    );

  /** A team may be given by the ladder's name for it, which can differ from the list's. */
  function teamNamed(typed: string | null | undefined, group: string | null): string | null {
    const name = parseOptional(typed);
    const team = name === null ? undefined : store.accounts.named(name);
    if (team?.teamCode)
      throw new Refusal(
        "name-taken",
        "Entrants made that team, so it is joined with its code. Or put all its people in a team of another name.",
      );
    if (!team?.teamKey) return name;
    if (nameKey(team.groupName ?? "") === nameKey(group ?? "")) return team.teamKey;
    throw new Refusal(
      "bad-request",
      `That team is in ${team.groupName ?? "no group"}, and a team is in one group. Give that group too, or another team.`,
    );
  }

  return {
    async handInRoster({ http, note }) {
      const tooLarge = new Refusal("too-large", "A class list may be at most 1 MB. Save it as CSV.");
      const file = await readWholeFile(http.env.incoming, MAX_CLASS_LIST_BYTES, tooLarge);
      const { rows, columns } = await readList(file.content, file.name || "The list");
      const listed = await enrol(services, rows, (everybody) => recognise(rows, everybody));
      const [ids, groups] = [new Set(listed.map(({ id }) => id)), new Set(listed.map(({ group }) => group))];
      const unlisted = store.people
        .list()
        .filter(({ id, group, realName }) => realName !== null && groups.has(group) && !ids.has(id));
      const moved = listed.filter(({ hasMoved }) => hasMoved).map(({ name, entry }) => `${name} to ${entry}`);
      note(
        `${rows.length} listed, ${listed.filter(({ password }) => password).length} new, ${moved.length} moved`,
        ...moved.slice(0, 20),
      );
      return { accounts: listed, unlisted, columns };
    },

    people: () => ({ people: store.people.list(), url }),

    async addPerson({ body, note }) {
      const group = parseOptional(body.group);
      const row = {
        number: 1,
        realName: parseName(body.realName, MAX_REAL_NAME_LENGTH),
        team: teamNamed(body.team, group),
        group,
      };
      const [person] = await enrol(services, [row], () => new Map());
      note(person.name);
      return person;
    },

    async changePerson({ id, body }) {
      const before = find(id);
      const group = body.group === undefined ? before.group : parseOptional(body.group);
      const isSameGroup = nameKey(group ?? "") === nameKey(before.group ?? "");
      if (before.team !== null && body.team === undefined && !isSameGroup)
        throw new Refusal(
          "bad-request",
          `The team ${quote(before.team)} is in ${before.group ?? "no group"}, and a team is in one group. To move this person, also empty their team or give another. To move the whole team, hand in a class list.`,
        );
      const team = body.team === undefined ? undefined : teamNamed(body.team, group);
      const realName =
        body.realName === undefined
          ? (before.realName ?? "")
          : parseName(body.realName, MAX_REAL_NAME_LENGTH);
      const row: Row = { number: 1, realName, team, group, leavesOwnTeam: team === null };
      const [person] = await enrol(services, [row], (everybody) => new Map([[row, find(id, everybody)]]));
      return person;
    },

    async renewSlip({ id }) {
      const person = find(id);
      const password = await accounts.resetPassword(store.people.get(id) as Person);
      services.changes.tell("versions", person.account);
      return { ...person, password };
    },

    async renewSlips({ body: { group } }) {
      const people = store.people
        .list()
        .filter(
          (one) =>
            one.signedInAt === null && (group === undefined || nameKey(one.group ?? "") === nameKey(group)),
        );
      return { accounts: await renewSlips(services, people) };
    },

    deletePerson({ id }) {
      const { account } = find(id);
      if (store.people.of(account).length === 1 && store.accounts.get(account)?.activeVersion)
        requireMovable(store);
      store.transaction(() => {
        store.people.remove(id);
        tidyEntry(store, account);
      });
      announceMoves(services);
      return {};
    },
  };
}
