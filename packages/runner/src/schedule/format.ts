import type { Tie } from "../tournament/result";
import type { Places } from "./ranking";
import type { Scheduler, TournamentSoFar } from "./scheduler";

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
