import type { Pair } from "@arena/game";
import type { Places } from "./ranking";
import type { Scheduler, TournamentSoFar } from "./scheduler";

/** One meeting in a knockout. */
export interface Tie {
  /** The two bots, the better seed first. The second is null for a bye. */
  names: [string, string | null];
  /** Their places in the qualifying round robin. */
  seeds: [number, number | null];
  /** Their points in this meeting. */
  points: Pair<number>;
  /** Who went through. */
  winner: string;
}

/** A scheduler, with what a tournament needs to size it beforehand and to read it afterwards. */
export interface FormatRules {
  next: Scheduler;
  /** How many meetings this many bots will have, where that is known. */
  meetings?(bots: number): number;
  rank(finished: TournamentSoFar): Places;
  bracket?(finished: TournamentSoFar): Tie[][];
  /** What a reader must know to make sense of the order of the standings. */
  explain?(finished: TournamentSoFar): string[];
}
