/** A named part of an observation. All its numbers lie between `low` and `high`. */
export interface ObservationPart {
  name: string;
  shape: number[];
  low: number;
  high: number;
}

/** How a game's views become rows of numbers, and how whole numbers become its actions. It holds none of the rules. */
export interface Encoding<View = unknown, Action = unknown> {
  /** The parts of an observation, in order. */
  fields: ObservationPart[];
  /** An action is whole numbers in this shape, each from 0 up to but not including `choices`. */
  action: { shape: number[]; choices: number };
  /** Writes an observation into `out`, starting at `at`. */
  observe(view: View, out: Float32Array, at: number): void;
  /** Reads the action that starts at `at`, for the seat that was shown `view`. */
  act(view: View, choices: Int32Array, at: number): Action;
}
