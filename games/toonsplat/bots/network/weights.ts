import { CHANNELS, HIDDEN, LAYERS, MOVES, REACH } from "./shape";

/** What one layer has learnt. */
export interface LayerWeights {
  /** A row for each neighbour and channel, with a column for each output. */
  readonly weights: Float64Array;
  /** One for each output. Their count is a multiple of 8. */
  readonly biases: Float64Array;
}

/** What a network that rates moves has learnt. */
export type PolicyWeights = ReturnType<typeof parsePolicy>;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Reads the text that the trainer writes. Each weight is two digits in base 64, for a number from -4 to 4. */
function reader(text: string) {
  const digits = text.replaceAll("\n", "");
  let read = 0;
  const digit = () => DIGITS.indexOf(digits[read++]);
  const take = (count: number) => new Float64Array(count).map(() => (64 * digit() + digit()) / 512 - 4);
  const layer = (outputs: number): LayerWeights => ({
    weights: take(MOVES.length * CHANNELS * outputs),
    biases: take(outputs),
  });
  return { take, layer, board: () => Array.from({ length: LAYERS }, () => layer(CHANNELS)) };
}

/** Reads the weights of a network that rates moves. */
export function parsePolicy(text: string) {
  const { take, layer, board } = reader(text);
  const byOffset = (2 * REACH + 1) ** 2 * HIDDEN;
  return {
    board: board(),
    botlet: layer(HIDDEN),
    leaving: take(byOffset),
    entering: take(byOffset),
    ratings: take(MOVES.length * HIDDEN),
  };
}

/** Reads the weights of a network that rates positions. */
export function parseValue(text: string) {
  const { layer, board } = reader(text);
  return { board: board(), critic: layer(CHANNELS) };
}
