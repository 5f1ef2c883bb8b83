// The predictor sees Boulders as rock, paper, scissors. A *throw* is 0, 1 or 2, and each beats the one before it.
//
// A guess is a *lean*: a point in a plane where the three throws lie 120 degrees apart. It points at the likely
// throw, and its length is the confidence. Second-guessing ("they expect that, so they will play what beats it") is
// then a rotation, so one complex weight learns both how far to trust a guess and how many steps to think ahead.

/** Where each throw lies. */
export const X = [1, -0.5, -0.5];
export const Y = [0, Math.sqrt(0.75), -Math.sqrt(0.75)];

/** A guess. */
export interface Lean {
  readonly x: number;
  readonly y: number;
}

/** The probability that a lean gives a throw. */
export function chanceOf(lean: Lean, target: number): number {
  return Math.max(0, 1 + 2 * (lean.x * X[target] + lean.y * Y[target])) / 3;
}

/** The throw of a position. Everything above 2 loses to 1, as 4 does. */
export function toThrow(position: number): number {
  return Math.min(position, 3) - 1;
}

/** The throw that a lean points at most. */
export function nearestThrow(x: number, y: number): number {
  if (x * Math.sqrt(3) >= Math.abs(y)) return 0;
  return y > 0 ? 1 : 2;
}

/** A list of leans that is refilled before each game, always in the same order. */
export interface Leans {
  readonly x: Float64Array;
  readonly y: Float64Array;
  count: number;
}

export function createLeans(capacity: number): Leans {
  return { x: new Float64Array(capacity), y: new Float64Array(capacity), count: 0 };
}

export function addLean(leans: Leans, x: number, y: number): void {
  leans.x[leans.count] = x;
  leans.y[leans.count++] = y;
}

/** Adds a guess of one throw. */
export function addThrow(leans: Leans, guess: number, confidence: number): void {
  addLean(leans, X[guess] * confidence, Y[guess] * confidence);
}
