import type { Viewer } from "./account";
import type { Change } from "./changes";
import { isSeasonOver } from "./season";
import type { State } from "./state";

/** The matches that somebody may see. */
export interface MatchScope {
  /** Everyone's, up to this id. */
  upTo: number;
  /** Later ones of this account. */
  account: number | null;
  withFinals: boolean;
}

export const EVERY_MATCH: MatchScope = { upTo: Number.MAX_SAFE_INTEGER - 1, account: null, withFinals: true };

/** Which ratings somebody sees. */
export type Moment = "live" | "frozen";

/** What one viewer may see. Every answer, list, count and event is made through it. */
export interface Sight {
  /** Whether they see an account's sources, build output, logs, drawings, parameters and fault messages. Teammates do. */
  owns(account: number): boolean;
  /** Whether they may have a version's file. Somebody who has left a team keeps those of their time in it. */
  seesSource(version: { account: number; receivedAt: number }): boolean;
  /** Whether they see the names that a class list gave. */
  seesRealNames: boolean;
  ratings: Moment;
  /** The matches in their lists. */
  matches: MatchScope;
  /** Whether they may open this match of the finals. */
  seesFinalsMatch(id: number): boolean;
  /** Whether they see all of the finals, and not only the steps that have been shown. */
  seesFinals: boolean;
  /** The same for one of the finals' fields, by its index. */
  seesField(field: number): boolean;
  /**
   * Whether they may open a match that an entry has played for a milestone. Those that count have the same seeds for
   * everybody, so no entrant sees one while a bot could still be fitted to them.
   */
  seesMilestoneMatch(kind: "milestone" | "practice", account: number): boolean;
  /** Whether they are told of a change. That something happened can itself be a secret. */
  hears(change: Change): boolean;
}

/** @param viewer - Null for a visitor. */
export function sightOf(viewer: Viewer | null, state: State): Sight {
  const { frozen, reveal } = state;
  const isOrganiser = viewer?.role === "organiser";
  const isFrozen = frozen !== null && !isOrganiser;
  const seesFinals = isOrganiser || reveal.isComplete;
  const owns = (account: number): boolean => isOrganiser || account === viewer?.id;
  return {
    owns,
    seesSource: ({ account, receivedAt }) =>
      owns(account) ||
      (viewer?.departures ?? []).some(
        (stay) => stay.account === account && stay.joinedAt <= receivedAt && receivedAt <= stay.leftAt,
      ),
    seesRealNames: isOrganiser,
    ratings: isFrozen ? "frozen" : "live",
    matches: {
      upTo: isFrozen ? frozen.lastMatch : EVERY_MATCH.upTo,
      account: viewer?.id ?? null,
      // The organiser's lists may be on the room's screen.
      withFinals: reveal.isComplete,
    },
    seesFinalsMatch: (id) =>
      seesFinals ||
      reveal.shows.some(({ matches, range }) =>
        range ? range[0] <= id && id <= range[1] : matches.includes(id),
      ),
    seesFinals,
    seesField: (field) => seesFinals || reveal.shows[field]?.isComplete === true,
    seesMilestoneMatch: (kind, account) =>
      owns(account) && (kind === "practice" || isOrganiser || reveal.isComplete || isSeasonOver(state)),
    hears({ topic, owners }) {
      if (isOrganiser || topic === "contest" || topic === "finals") return true;
      if (topic === "admin") return false;
      return owners.some(owns) || (topic !== "versions" && topic !== "milestones" && !isFrozen);
    },
  };
}

/**
 * Who somebody is in a season that is over: a member of the entry that they were in when it ended. So they keep what
 * they made there, and joining a team later shows them nothing of its past.
 *
 * @param then - What that season's database has of the same person.
 */
export function viewerInEarlierSeason(now: Viewer, then: Viewer | undefined): Viewer {
  const nobody = { ...now, id: 0, activeVersion: null, departures: [], teamKey: null, teamCode: null };
  return { ...(then ?? nobody), role: now.role, person: now.person };
}
