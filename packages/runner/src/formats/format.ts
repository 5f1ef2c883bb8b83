import type { Qualifier, Reason, StageSummary, Standing, Tie } from "@arena/game/internal/results";
import type { Scheduler, TournamentSoFar } from "./scheduler";

/** Bots from best to worst, in groups that share a place. */
export type Places = string[][];

/** A scheduler, with what a tournament needs to size it beforehand and to read it afterwards. */
export interface FormatRules {
  next: Scheduler;
  /** How many meetings this many bots will have, where that is known. */
  meetings?(bots: number): number;
  rank(finished: TournamentSoFar): Places;
  /** Why each bot has the place that `rank` gives it. `placedBy` makes both. */
  reasons(finished: TournamentSoFar): (name: string) => Reason;
  /** The figures that `rank` follows, where that is not points. */
  figures?(finished: TournamentSoFar): (name: string) => Pick<Standing, "share" | "buchholz">;
  bracket?(finished: TournamentSoFar): Tie[][];
  seeding?(finished: TournamentSoFar): Qualifier[];
  stages?(finished: TournamentSoFar): StageSummary[];
  /** What a reader must know to make sense of the order of the standings. */
  explain?(finished: TournamentSoFar): string[];
}
