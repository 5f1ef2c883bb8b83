// What the site needs of the runner's results. Each lists its fields, so a new one there asks nothing new of callers.
import type {
  ClockSummary,
  MatchRecord,
  Pairing,
  PassedOver,
  Reason,
  Standing,
  Tie,
  TournamentResult,
} from "@arena/game/internal/results";

/** One bot's line in the standings. */
export interface SiteStanding
  extends Pick<
    Standing,
    | "rank"
    | "name"
    | "points"
    | "wins"
    | "draws"
    | "losses"
    | "forfeits"
    | "margin"
    | "rating"
    | "share"
    | "buchholz"
  > {
  /** Why it has its place. */
  reason?: Reason;
  /** Its place in the field's equilibrium, if that is known. */
  nash?: {
    /** Its share of the equilibrium mix. */
    weight: number;
  } | null;
}

/** All the matches between two bots, from `a`'s side. */
export interface SitePairing extends Pick<Pairing, "a" | "b" | "wins" | "draws" | "losses" | "margin"> {
  /** How many of the matches count as evidence. The default is all of them. */
  distinct?: number;
}

/** One meeting in a knockout. */
export interface SiteTie extends Pick<Tie, "names" | "seeds" | "points" | "winner"> {}

/** One bot's use of time over a tournament. */
export interface SiteClock extends Pick<ClockSummary, "name" | "meanMs" | "mostMs" | "slowestTurnMs"> {}

/** What the site shows of a tournament. The runner's `TournamentResult` is one. */
export interface SiteResult
  extends Pick<
    TournamentResult,
    "game" | "seed" | "settings" | "time" | "cycles" | "seeding" | "stages" | "notes"
  > {
  /** Who played whom, such as "round-robin". */
  format: string;
  /** Matches each time that two bots meet. */
  rounds?: number;
  /** Every bot, best first. */
  standings: SiteStanding[];
  /** Every pair that met. */
  pairings: SitePairing[];
  /** A knockout's rounds, the final last, or null. */
  bracket: SiteTie[][] | null;
  /** Each bot's use of time. */
  clocks: SiteClock[];
  /** Broken entries that were left out. */
  skipped: {
    /** The entry. */
    entry: string;
    /** Why. */
    reason: string;
  }[];
  /** What the folders of entries held besides bots. The site names those that may have been meant as entries. */
  passedOver?: PassedOver[];
}

/** One finished match. The runner's `MatchRecord` is one. `replay` is what to pass to `readReplay`. */
export interface SiteMatch
  extends Pick<
    MatchRecord,
    | "key"
    | "stage"
    | "round"
    | "seed"
    | "names"
    | "scores"
    | "winner"
    | "faults"
    | "usedMs"
    | "replay"
    | "replayHash"
  > {}
