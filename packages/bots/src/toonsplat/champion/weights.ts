import { Layer } from "./layer";
import { CHANNELS, HIDDEN, LAYERS, MOVES, REACH } from "./shape";
import { TRAINED } from "./trained";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Reads the trained weights. Each is two digits in base 64, for a number from -4 to 4. */
export function loadWeights() {
  const digits = TRAINED.replaceAll("\n", "");
  let read = 0;
  const digit = () => DIGITS.indexOf(digits[read++]);
  const take = (count: number) => new Float64Array(count).map(() => (64 * digit() + digit()) / 512 - 4);
  const layer = (outputs: number) => new Layer(take(MOVES.length * CHANNELS * outputs), take(outputs));
  const byOffset = (2 * REACH + 1) ** 2 * HIDDEN;
  return {
    board: Array.from({ length: LAYERS }, () => layer(CHANNELS)),
    botlet: layer(HIDDEN),
    leaving: take(byOffset),
    entering: take(byOffset),
    ratings: take(MOVES.length * HIDDEN),
  };
}
