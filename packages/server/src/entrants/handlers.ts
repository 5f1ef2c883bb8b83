import pLimit from "p-limit";
import type { Accounts } from "../accounts/accounts";
import type { EntrantStatus } from "../accounts/routes";
import { type Account, isTeam } from "../core/account";
import { groupBy } from "../core/group-by";
import { found, Refusal } from "../core/refusal";
import { phaseOf } from "../core/schedule";
import { isSeasonOver } from "../core/season";
import type { Services } from "../core/services";
import { showOf } from "../core/state";
import type { Finals } from "../finals/finals";
import { type Field, type FinalsTables, fieldOf } from "../finals/record";
import type { Handlers, Reply } from "../http/handler";
import type { Ladder } from "../ladder/ladder";
import type { Refits } from "../ladder/refits";
import type { Examiner } from "../versions/examiner";
import type { LostUploads } from "../versions/lost-uploads";
import { type ActiveVersion, sourceOf, type VersionSummary } from "../versions/queries";
import type { ENTRANTS } from "./routes";
import { statusOf } from "./status";

interface Parts extends Services<FinalsTables> {
  accounts: Accounts;
  examiner: Examiner;
  lostUploads: LostUploads;
  ladder: Ladder;
  refits: Refits;
  finals: Finals;
}

function placeOf(field: Field | undefined, name: string | undefined): EntrantStatus["place"] {
  const standings = field?.outcome?.standings ?? [];
  const own = standings.find((standing) => standing.name === name);
  if (!own) return null;
  const isShared = standings.some((other) => other !== own && other.rank === own.rank);
  return { rank: own.rank, among: standings.length, isShared };
}

const summaryOf = ({ store }: Parts, { id }: Account): VersionSummary =>
  store.versions.summaries(id).get(id) ?? { active: null, newest: null, checking: null };

/** It is the same whoever asks, so the organiser too finds a place in it only after the podium. */
export function viewStatus(
  contest: Parts,
  account: Account,
  { active, newest, checking } = summaryOf(contest, account),
  state = contest.store.state.get(),
): EntrantStatus {
  const { store, finals, ladder, lostUploads } = contest;
  const { record } = finals;
  const index = fieldOf(record, account.id);
  // A group's finals are over at its own podium.
  const phase = showOf(state, index).isComplete ? "over" : phaseOf(state);
  const field = record?.fields[index];
  const finalist = field?.finalists.find((one) => one.account === account.id);
  const version =
    finalist && finalist.version !== active?.id
      ? store.versions.get(finalist.version)
      : (active ?? undefined);
  return statusOf({
    phase,
    isSeasonOver: isSeasonOver(store.state.get()),
    isDisqualified: account.isDisqualified === 1,
    isFinalist: record ? finalist !== undefined : account.isFinalist === 1,
    isFieldFixed: record !== undefined,
    version: version ? { id: version.id, number: version.number } : null,
    isLost: version !== undefined && lostUploads.has(version.id),
    isLostToFinals: finalist?.isLost === true,
    checking: checking ? { ...checking, isLost: lostUploads.has(checking.id) } : undefined,
    newest: newest ?? undefined,
    isSittingOut: version !== undefined && ladder.isSittingOut(version.id),
    place: phase === "over" ? placeOf(field, finalist?.name) : null,
  });
}

const NOBODY_IN_IT = {
  kind: "left-out",
  tone: "plain",
  label: "empty",
  text: "Everybody has left this entry. It keeps its work, and plays again if somebody comes back.",
} as const;

/** Rows of the organiser's table. All are read at once, since there may be thousands. */
function viewEntrants(contest: Parts, accounts: Account[]): Reply<typeof ENTRANTS.changeEntrant>[] {
  const { store } = contest;
  const [state, summaries] = [store.state.get(), store.versions.summaries()];
  const members = groupBy(store.people.list(), ({ account }) => account);
  return accounts.map((account) => {
    const [summary, people = []] = [summaries.get(account.id), members.get(account.id)];
    const status = viewStatus(contest, account, summary, state);
    return {
      ...account,
      people,
      isTeam: isTeam(account),
      group: account.groupName,
      status: people.length > 0 ? status : { ...status, ...NOBODY_IN_IT },
      versions: summary?.newest?.number ?? 0,
      latest: summary?.newest ?? null,
    };
  });
}

/** House bots get their trial only when somebody asks, so that the server starts sooner. */
async function examineHouseBots({ store: { versions }, examiner }: Parts): Promise<void> {
  for (const bot of versions.active()) {
    if (!bot.isHouse || bot.movesHash !== null) continue;
    const verdict = await examiner.examine(bot.version, sourceOf(bot));
    if (verdict.ok) versions.judge(bot.version, verdict);
  }
}

/** Versions that made the same moves in their trial, as a copy in another language or of a house bot does. */
function findLookalikes(versions: readonly ActiveVersion[]) {
  const groups = new Map<string, ActiveVersion[]>();
  for (const version of versions) {
    const { movesHash } = version;
    if (movesHash !== null) groups.set(movesHash, [...(groups.get(movesHash) ?? []), version]);
  }
  return [...groups.values()]
    .filter((members) => members.length > 1 && members.some(({ isHouse }) => !isHouse))
    .map((members) => ({ reason: "moves" as const, members }));
}

/** What the organiser can do to entrants. */
export function entrantHandlers(contest: Parts): Handlers<typeof ENTRANTS> {
  const { store, changes, accounts, finals, refits } = contest;
  const oneAtATime = pLimit(1);

  function find(id: number): Account {
    const account = store.accounts.get(id);
    return found(account?.role === "entrant" ? account : undefined, "entrant");
  }

  function findUnlessInFinals(id: number): Account {
    const account = find(id);
    if (fieldOf(finals.record, id) < 0) return account;
    throw new Refusal("wrong-time", "The finals' results name this entrant. Discard the finals first.");
  }

  function announce(id: number): void {
    refits.want();
    // Names show in every list, and in a frozen ladder too.
    changes.tell("versions", id);
    changes.tell("ladder");
    changes.tell("contest");
  }

  return {
    entrants: () => ({
      entrants: viewEntrants(contest, store.accounts.withRole("entrant")),
    }),

    async lookalikes() {
      await oneAtATime(() => examineHouseBots(contest));
      return { groups: findLookalikes(store.versions.active()) };
    },

    changeEntrant({ id, body: { name, isDisqualified, isFinalist } }) {
      const account = findUnlessInFinals(id);
      const changed: Account = {
        ...account,
        name: name === undefined ? account.name : accounts.checkFreeName(name, account),
        isDisqualified: (isDisqualified ?? account.isDisqualified) ? 1 : 0,
        isFinalist: (isFinalist ?? account.isFinalist) ? 1 : 0,
      };
      store.transaction(() => {
        store.accounts.change(changed);
        // Somebody who works alone signs in with the name that the ladder shows.
        if (name !== undefined && !isTeam(account))
          for (const person of store.people.of(id)) store.people.change({ ...person, name: changed.name });
      });
      announce(id);
      return viewEntrants(contest, [find(id)])[0];
    },

    async resetPassword({ id }) {
      const [person, ...others] = store.people.of(find(id).id);
      if (others.length > 0)
        throw new Refusal("bad-request", "Each person in a team has their own password. Reset that.");
      const password = await accounts.resetPassword(found(person, "entrant"));
      changes.tell("versions", id);
      return { password };
    },

    async deleteEntrant({ id }) {
      const removal = store.removeAccount(findUnlessInFinals(id).id);
      announce(id);
      await removal;
      return {};
    },
  };
}
