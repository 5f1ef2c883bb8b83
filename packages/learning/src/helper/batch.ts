import type { Replay } from "@arena/game";
import type { Rows } from "./rows";

/** A forfeit, which the learner should hear of. */
export interface Forfeit {
  row: number;
  /** Whether it is the learner's, and not the opponent's. */
  isOwn: boolean;
  message: string;
}

/** Matches that are stepped together. At each index, one match follows another. */
export interface Batch {
  readonly rows: Rows;
  /**
   * Starts a new match at each index in `seeds`. With `choices`, which has every row's action, plays a step of each
   * other match that is not over. Then `rows` is up to date.
   */
  advance(seeds: ReadonlyMap<number, string>, choices?: Int32Array): Forfeit[] | Promise<Forfeit[]>;
  /** The replay of the match that finished last at an index, if any has. */
  replay(index: number): Replay | undefined;
}
