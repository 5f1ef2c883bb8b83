import type { Meeting, Qualifier, Reason, StageSummary, Standing, Tie } from "@arena/game/internal/results";

/**
 * Decides what a tournament plays next: a pure map from the results so far to the next stage, or to null at the end.
 * Every format is one. Since it keeps no state, a run resumes by asking the same questions again and finding the
 * answers stored.
 *
 * @example
 * ```ts
 * import type { Scheduler } from "@arena/runner";
 *
 * // The winner stays on, against each bot in turn.
 * const winnerStaysOn: Scheduler = ({ names, stages }) => {
 *   const challenger = names[stages.length + 1];
 *   if (challenger === undefined) return null;
 *   const last = stages.at(-1)?.[0];
 *   const holder = last ? (last.wins >= last.losses ? last.a : last.b) : names[0];
 *   return { name: `challenge ${stages.length + 1}`, pairs: [[holder, challenger]] };
 * };
 * ```
 */
export type Scheduler = (soFar: TournamentSoFar) => Stage | null;

/** A batch of a tournament. The runner gives each pair its `rounds` matches, with their seeds and seats. */
export interface Stage {
  /** What results call it, such as "final". */
  name: string;
  /** Who meets whom, each pair at most once. A generator will do. */
  pairs: Iterable<readonly [string, string]>;
}

/** What a tournament's {@link Scheduler} is told. */
export interface TournamentSoFar {
  /** Every bot, sorted by name, so that the order of the entries decides nothing. */
  readonly names: readonly string[];
  /** The tournament's seed, for drawing lots. */
  readonly seed: string;
  /** The finished stages, each with its meetings in the order in which they were scheduled. */
  readonly stages: readonly (readonly Meeting[])[];
}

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
