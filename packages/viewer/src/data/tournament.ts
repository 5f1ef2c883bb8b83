import type { Fault, Pair, Seat, Settings, TimeControl } from "@arena/game";

/** One bot's line in the standings. */
export interface SiteStanding {
  /** Its place, from 1. */
  rank: number;
  /** Its name. */
  name: string;
  /** 1 for a win and a half for a draw. */
  points: number;
  /** Matches won. */
  wins: number;
  /** Matches drawn. */
  draws: number;
  /** Matches lost. */
  losses: number;
  /** Matches that it forfeited. */
  forfeits: number;
  /** Its mean lead in score, or null. */
  margin: number | null;
  /** Its Elo, with the 95% interval. */
  rating: {
    /** The estimate. */
    elo: number;
    /** The interval's lower end. */
    low: number;
    /** The interval's upper end. */
    high: number;
  };
  /** Its place in the field's equilibrium, if that is known. */
  nash?: {
    /** Its share of the equilibrium mix. */
    weight: number;
  } | null;
}

/** All the matches between two bots, from `a`'s side. */
export interface SitePairing {
  /** One bot's name. */
  a: string;
  /** The other's. */
  b: string;
  /** Matches that `a` won. */
  wins: number;
  /** Matches drawn. */
  draws: number;
  /** Matches that `a` lost. */
  losses: number;
  /** `a`'s mean lead in score, or null. */
  margin: number | null;
  /** How many of the matches count as evidence. The default is all of them. */
  distinct?: number;
}

/** One meeting in a knockout. */
export interface SiteTie {
  /** The two bots. The second is null for a bye. */
  names: [string, string | null];
  /** Their places in qualifying. */
  seeds: [number, number | null];
  /** Their points in this meeting. */
  points: Pair<number>;
  /** Who went through. */
  winner: string;
}

/** One bot's use of time over a tournament. */
export interface SiteClock {
  /** Its name. */
  name: string;
  /** Its mean thinking time in a match. */
  meanMs: number;
  /** Its most thinking time in one match. */
  mostMs: number;
  /** Its longest turn. */
  slowestTurnMs: number;
}

/** What the site shows of a tournament. The runner's `TournamentResult` is one. */
export interface SiteResult {
  /** The game's name. */
  game: string;
  /** The seed that plays it again. */
  seed: string;
  /** Who played whom, such as "round-robin". */
  format: string;
  /** The game's settings. */
  settings: Settings;
  /** The clock, or null for none. */
  time: TimeControl | null;
  /** Every bot, best first. */
  standings: SiteStanding[];
  /** Every pair that met. */
  pairings: SitePairing[];
  /** In each of these, every bot beats the next and the last beats the first. */
  cycles: string[][];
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
  /** What a reader should know before trusting the ranking. */
  notes: string[];
}

/** One finished match. The runner's `MatchRecord` is one. */
export interface SiteMatch {
  /** Identifies the match and its replay. */
  key: string;
  /** The part of the tournament, such as "final". */
  stage: string;
  /** Its number among the matches of these two bots, from 0. */
  round: number;
  /** The seed that plays it again. */
  seed: string;
  /** The bots, in seat order. */
  names: Pair<string>;
  /** Both scores. */
  scores: Pair<number>;
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
  /** Each seat's thinking time. */
  usedMs: Pair<number>;
  /** What to pass to `readReplay`, or null if no replay was kept. */
  replay: string | null;
}
