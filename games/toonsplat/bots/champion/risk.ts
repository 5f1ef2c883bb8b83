import { pointsPerSquare } from "./outlook";

/** The spread of one tick's luck between equal teams, in squares of lead. */
const LUCK = 0.35;

/** How unsure a forecast of the final margin is, in points: the luck of all the ticks that are left. */
export function doubt(ticksLeft: number): number {
  let variance = 0.1; // so that it is never 0
  for (let left = 1; left <= ticksLeft; left++) variance += (LUCK * pointsPerSquare(left)) ** 2;
  return Math.sqrt(variance);
}

/**
 * The one margin that gives the same chance of winning as a draw from several. A forecast of `margin` is taken to
 * win with the odds exp(margin / doubt). So a gamble is worth more than its mean when behind, and less when ahead.
 */
export function equalMargin(margins: readonly number[], doubt: number): number {
  // Logarithms keep the chances apart when the match is as good as decided.
  const winning = logOfSum(margins.map((margin) => -logOfSum([0, -margin / doubt])));
  const losing = logOfSum(margins.map((margin) => -logOfSum([0, margin / doubt])));
  return doubt * (winning - losing);
}

/** The logarithm of a sum of numbers, from their logarithms. */
function logOfSum(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0));
}
