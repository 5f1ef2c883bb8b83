import type { Fault, Pair, Seat, Settings, TimeControl } from "@arena/game";
import type { LeftOut, PassedOver } from "../entries/left-out";
import type { Tie } from "../formats/format";
import type { Format } from "../formats/formats";

/** One bot's line in the standings. It holds no timings, so that equal seeds give equal standings. */
export interface Standing {
  /** Its place, from 1. Bots that no tie-break separates share a place. */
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
  /** Its mean lead in score, over matches without a forfeit. It is null if there were none. */
  margin: number | null;
  /** Its Bradley-Terry Elo, with the 95% interval. The field averages zero. */
  rating: {
    /** The estimate. */
    elo: number;
    /** The interval's lower end. */
    low: number;
    /** The interval's upper end. */
    high: number;
  };
  /** Its weight in the field's equilibrium and its rating against that mix, or null unless every pair met. */
  nash: {
    /** Its share of the mix, from 0 to 1. */
    weight: number;
    /** Its wins less its losses per match against the mix, from -1 to 0. */
    rating: number;
  } | null;
}

/** All the matches between two bots, from `a`'s side. */
export interface Pairing {
  /** The name that sorts first. */
  a: string;
  /** The other name. */
  b: string;
  /** Matches that `a` won. */
  wins: number;
  /** Matches drawn. */
  draws: number;
  /** Matches that `a` lost. */
  losses: number;
  /** `a`'s mean lead in score, over matches without a forfeit. It is null if there were none. */
  margin: number | null;
  /** How many of these matches count as evidence: fewer than were played, if both bots only repeat themselves. */
  distinct: number;
}

/** One bot's use of time over a tournament. */
export interface ClockSummary {
  /** Its name. */
  name: string;
  /** Its mean thinking time in a match. */
  meanMs: number;
  /** Its most thinking time in one match. */
  mostMs: number;
  /** Its longest turn. */
  slowestTurnMs: number;
}

/** How often one bot forfeited, and the first time that it did. */
export interface ForfeitSummary {
  /** Its name. */
  name: string;
  /** How many matches it forfeited. */
  count: number;
  /** Why it forfeited the first, without its log. */
  fault: Fault;
  /** Its opponent in that match. */
  opponent: string;
  /** Its seat in that match. */
  seat: Seat;
  /** The seed that plays that match again. */
  seed: string;
  /** That match's replay file, relative to the results folder, or null if none was kept. */
  replay: string | null;
}

/** How a tournament ended, as plain JSON. */
export interface TournamentResult {
  /** The game's name. */
  game: string;
  /** The seed that plays it again. */
  seed: string;
  /** Who played whom. It is "custom" if a program's own scheduler paired the bots. */
  format: Format | "custom";
  /** Matches for each pairing. */
  rounds: number;
  /** The game's settings, defaults included. */
  settings: Settings;
  /** The clock, or null for none. */
  time: TimeControl | null;
  /** How many matches it has, and how many of them this run played or found stored. */
  matches: {
    /** All of them. */
    total: number;
    /** Those that this run played. */
    played: number;
    /** Those that it found stored. */
    reused: number;
  };
  /** Every bot, best first. */
  standings: Standing[];
  /** Every pair that met. */
  pairings: Pairing[];
  /** Significant cycles: in each, every bot beats the next and the last beats the first. */
  cycles: string[][];
  /** A knockout's rounds, the final last. It is null in other formats. */
  bracket: Tie[][] | null;
  /** Each bot's use of time. */
  clocks: ClockSummary[];
  /** The bots that forfeited, by name. */
  forfeits: ForfeitSummary[];
  /** Broken entries that were left out. */
  skipped: LeftOut[];
  /** What the folders of entries held besides bots. */
  passedOver: PassedOver[];
  /** What a reader should know before trusting the ranking, one sentence each. */
  notes: string[];
}

/** One finished match of a tournament. */
export interface MatchRecord {
  /** A hash of everything that decides the match. */
  key: string;
  /** The part of the tournament, such as "round robin" or "final". */
  stage: string;
  /** Its number among the matches of these two bots, from 0. */
  round: number;
  /** The seed that plays it again with `arena match`. */
  seed: string;
  /** The bots, in seat order. */
  names: Pair<string>;
  /** Both scores. */
  scores: Pair<number>;
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** How many turns were completed. */
  turns: number;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
  /** Each seat's thinking time. */
  usedMs: Pair<number>;
  /** Its replay file, relative to the results folder and with forward slashes, or null if none was kept. */
  replay: string | null;
}
