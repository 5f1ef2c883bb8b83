// The network's dimensions. They must match those it was trained with, in training/network.h.

/** A botlet's moves: right, down, left, up and stay. They are also the five squares that a layer reads. */
export const MOVES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 0 },
] as const;

/** The index of staying in {@link MOVES}. The moves before it are the four directions. */
export const STAY = 4;

/** The numbers held for each square: the first half for my team, and the same again for theirs. */
export const CHANNELS = 32;

/** The layers over the board. Each lets news travel one more step. */
const LAYERS = 8;

/** The size of a botlet's own layer. */
export const HIDDEN = 128;

/** A botlet notices the choices of teammates up to this many steps away. */
export const REACH = 4;

/** The network's work grows with the squares, so on larger boards than this a cheap planner plays instead. */
export const LARGEST_SIZE = 24;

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
