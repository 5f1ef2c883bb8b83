import type { Seat } from "@arena/game";

/** A named part of an observation. All its numbers lie between `low` and `high`. */
export interface ObservationPart {
  name: string;
  shape: number[];
  low: number;
  high: number;
}

/** Rows of numbers, end to end. */
export type Observations = Float32Array | Int16Array;

/** How a game's views become rows of numbers, and how whole numbers become its actions. It holds none of the rules. */
export interface Encoding<View = unknown, Action = unknown> {
  /** The parts of an observation, in order. */
  fields: ObservationPart[];
  /** Whether all their numbers are whole, so that they may travel in fewer bytes. */
  isWhole?: boolean;
  /** An action is whole numbers in this shape, each from 0 up to but not including `choices`. */
  action: { shape: number[]; choices: number };
  /** Writes an observation into `out`, starting at `at`. */
  observe(view: View, out: Observations, at: number): void;
  /** Reads the action that starts at `at`, for the seat that was shown `view`. */
  act(view: View, choices: Int32Array, at: number): Action;
  /** Writes 1 for each choice that is legal in `view`, and 0 for the rest. Without it, `act` gives only legal actions. */
  mask?(view: View, out: Uint8Array): void;
  /** A quicker way for the learner to play both seats, with at most 256 choices. It must go just as `act` and `observe` would. */
  startSelfPlay?(): Episode;
  /** The same against a bot, on a new state of the game's rules. Both seats must move on every turn. */
  startAgainstBot?(state: unknown): RecordingEpisode<Action>;
}

/** One match, as a learner plays it. */
export interface Episode {
  /** The winning seat, null for a draw, or undefined while it goes on. */
  readonly winner: Seat | null | undefined;
  score(seat: Seat): number;
  /** Plays one turn. Seat 0's action starts at `at`, and seat 1's follows it. */
  play(choices: Int32Array, at: number): void;
  /** Writes what a seat sees into `out` from `at`. It is called after each turn with the same place, so it may write only what has changed. */
  observe(seat: Seat, out: Observations, at: number): void;
  /** Writes a seat's mask, if the encoding has them. It is all 0 for a seat that waits, and once the episode is over. */
  mask?(seat: Seat, out: Uint8Array): void;
}

/** A match in which the learner has one seat. */
export interface EpisodeAgainstBot<Action = unknown> extends Omit<Episode, "play"> {
  /** Plays one turn: the learner's choices for `seat`, which start at `at`, and the bot's legal action. */
  playAgainst(seat: Seat, choices: Int32Array, at: number, action: Action): void;
}

/** One that keeps the bot's actions itself, since making text of each would be a fifth of a quick turn. */
export interface RecordingEpisode<Action = unknown> extends EpisodeAgainstBot<Action> {
  /** The bot's action on each turn so far. */
  botsActions(): Action[];
}

/** How many numbers a shape holds. */
export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}
