import type { Seat } from "../game";
import type { Fault } from "../replay/replay";

/** Why a bot has its place, in plain words that name no bot. */
export interface Reason {
  /** What the order follows, such as "7.5 points" or "Lost the final, 4–6". */
  figure: string;
  /** What settled its place where that figure did not, in whole sentences. Otherwise it is null. */
  tieBreak: string | null;
}

/** One bot's line in the standings. It holds no timings, so that equal seeds give equal standings. */
export interface Standing {
  /** Its place, from 1. Bots that no tie-break separates share a place. */
  rank: number;
  /** Its name. */
  name: string;
  /** Why it has that place. */
  reason: Reason;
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
  /** Its mean lead in score, over matches without a forfeit. It is null if there were none, or the game has no score. */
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
  /** Its weight in the field's equilibrium and its rating against that mix, or null if luck could have decided the mix. */
  nash: {
    /** Its share of the mix, from 0 to 1. */
    weight: number;
    /** Its wins less its losses per match against the mix, from -1 to 0. */
    rating: number;
  } | null;
  /** Its points per match, where the order follows that: in a Swiss, a gauntlet, or under a program's own scheduler. */
  share?: number;
  /** The mean `share` of its opponents, where that ranks bots that are level. */
  buchholz?: number;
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
  /** `a`'s mean lead in score, over matches without a forfeit. It is null if there were none, or the game has no score. */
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
