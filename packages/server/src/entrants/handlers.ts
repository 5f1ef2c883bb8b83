import type { Account } from "../accounts/queries";
import type { EntrantInfo, EntrantStatus } from "../api/shapes";
import { phaseOf } from "../core/schedule";
import type { FinalsRecord } from "../finals/record";
import type { Contest } from "../serve/contest";
import { statusOf } from "./status";

function placeOf(record: FinalsRecord | undefined, name: string | undefined): EntrantStatus["place"] {
  const standings = record?.outcome?.standings ?? [];
  const own = standings.find((standing) => standing.name === name);
  if (!own) return null;
  const isShared = standings.some((other) => other !== own && other.rank === own.rank);
  return { rank: own.rank, among: standings.length, isShared };
}

/** It is the same whoever asks, so the organiser too finds a place in it only after the podium. */
export function viewStatus({ store, finals, ladder, uploads }: Contest, account: Account): EntrantStatus {
  const phase = phaseOf(store.state.get());
  const { record } = finals;
  const finalist = record?.finalists.find((one) => one.account === account.id);
  const id = finalist?.version ?? account.activeVersion;
  const version = id === null ? undefined : store.versions.get(id);
  const checking = store.versions.newestUnchecked(account.id);
  return statusOf({
    phase,
    isDisqualified: account.isDisqualified === 1,
    isFinalist: record ? finalist !== undefined : account.isFinalist === 1,
    isFieldFixed: record !== undefined,
    version: version ? { id: version.id, number: version.number } : null,
    isLost: version !== undefined && uploads.lost.has(version.id),
    isLostToFinals: finalist?.isLost === true,
    checking: checking && { ...checking, isLost: uploads.lost.has(checking.id) },
    newest: store.versions.of(account.id, { limit: 1 })[0],
    isSittingOut: version !== undefined && ladder.isSittingOut(version.id),
    place: phase === "over" ? placeOf(record, finalist?.name) : null,
  });
}

/** An entrant's row in the organiser's table. */
export function viewEntrant(contest: Contest, account: Account): EntrantInfo {
  const { id, name, joinedAt, activeVersion, isDisqualified, isFinalist } = account;
  const [latest] = contest.store.versions.of(id, { limit: 1 });
  return {
    id,
    name,
    joinedAt: new Date(joinedAt).toISOString(),
    status: viewStatus(contest, account),
    versions: latest?.number ?? 0,
    activeVersion,
    latest: latest ? { ...latest, receivedAt: new Date(latest.receivedAt).toISOString() } : null,
    isDisqualified: isDisqualified === 1,
    isFinalist: isFinalist === 1,
  };
}
