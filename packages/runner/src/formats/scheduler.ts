import type { Meeting } from "@arena/game/internal/results";

/**
 * Decides what is played next: a pure map from the results so far to the next batch, or to null at the end.
 * Every tournament format is one, and so are comparing and tuning. Since it keeps no state, a run resumes by
 * asking the same questions again and finding the answers stored.
 *
 * @typeParam SoFar - What it is told.
 * @typeParam Batch - What it asks for. All of a batch may be played at once.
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
export type Scheduler<SoFar = TournamentSoFar, Batch = Stage> = (soFar: SoFar) => Batch | null;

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
