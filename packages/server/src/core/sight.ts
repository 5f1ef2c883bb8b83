import type { Account } from "./account";
import type { Change } from "./changes";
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
  /** Whether they see an account's sources, build output, logs, drawings, parameters and fault messages. */
  owns(account: number): boolean;
  ratings: Moment;
  /** The matches in their lists. */
  matches: MatchScope;
  /** Whether they may open this match of the finals. */
  seesFinalsMatch(id: number): boolean;
  /** Whether they see all of the finals, and not only the steps that have been shown. */
  seesFinals: boolean;
  /** Whether they are told of a change. That something happened can itself be a secret. */
  hears(change: Change): boolean;
}

/** @param viewer - Null for a visitor. */
export function sightOf(viewer: Account | null, { frozen, reveal }: State): Sight {
  const isOrganiser = viewer?.role === "organiser";
  const isFrozen = frozen !== null && !isOrganiser;
  const seesFinals = isOrganiser || reveal.isComplete;
  const owns = (account: number): boolean => isOrganiser || account === viewer?.id;
  return {
    owns,
    ratings: isFrozen ? "frozen" : "live",
    matches: {
      upTo: isFrozen ? frozen.lastMatch : EVERY_MATCH.upTo,
      account: viewer?.id ?? null,
      // The organiser's lists may be on the room's screen.
      withFinals: reveal.isComplete,
    },
    seesFinalsMatch: (id) => seesFinals || reveal.matches.includes(id),
    seesFinals,
    hears({ topic, owners }) {
      if (isOrganiser || topic === "contest" || topic === "finals") return true;
      if (topic === "admin") return false;
      return owners.some(owns) || (topic !== "versions" && !isFrozen);
    },
  };
}
