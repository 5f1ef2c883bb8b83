import type { Match, Replay } from "@arena/game";
import type { EpisodeAgainstBot } from "@arena/games";
import type { LiveMatch } from "@arena/runner/internal";
import type { Rows } from "./rows";

/** A forfeit, which the learner should hear of. */
export interface Forfeit {
  row: number;
  /** Whether it is the learner's, and not the opponent's. */
  isOwn: boolean;
  message: string;
}

/** A learner's match against a bot. The choices of a learner that waits are not read. */
export interface OpposedEpisode extends EpisodeAgainstBot {
  readonly match: LiveMatch & Pick<Match, "toReplay">;
  /** Lets the learner know if the match is over. */
  endStep(): void;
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
