import {
  addScaled,
  dot,
  factorizeSymmetric,
  largestMagnitude,
  type Matrix,
  nullSpace,
  zeros,
} from "../numeric/linear";
import { centralEquilibrium } from "./central";
import { safeStep } from "./step";

/** Payoffs that cancel to within this are taken to cancel exactly. */
const RANK_TOLERANCE = 1e-9;
const FINAL_BARRIER = 1e-14;

/** The equilibrium of greatest entropy, for antisymmetric payoffs within [-1, 1]. */
export function maxEntropyEquilibrium(payoffs: Matrix): Float64Array {
  const { weights, deficits } = centralEquilibrium(payoffs);
  const everyone = payoffs.map((_, player) => player);
  const used = everyone.filter((player) => weights[player] > 0);
  const unused = everyone.filter((player) => weights[player] === 0);
  const againstUsed = (player: number) => Float64Array.from(used, (other) => payoffs[player][other]);

  // Weight may move only in ways that keep its total, and keep every used player breaking even.
  const moves = nullSpace([new Float64Array(used.length).fill(1), ...used.map(againstUsed)], RANK_TOLERANCE);
  if (moves.length === 0) return weights;

  // What must stay positive meanwhile: the weights of the used players, then the deficits of the rest.
  const values = Float64Array.from([...used.map((i) => weights[i]), ...unused.map((i) => deficits[i])]);
  const outsiders = unused.map(againstUsed);
  const directions = moves.map((move) =>
    Float64Array.from([...move, ...outsiders.map((row) => -dot(row, move))]),
  );
  raiseEntropy(values, used.length, directions);
  used.forEach((player, index) => {
    weights[player] = values[index];
  });
  return weights;
}

/**
 * Moves `values` within the span of `directions`, keeping all positive, until the entropy of the first
 * `count` is greatest. A primal-dual barrier method.
 */
function raiseEntropy(values: Float64Array, count: number, directions: Matrix): void {
  let barrier = 0.1 / values.length;
  const prices = values.map((value) => barrier / value);
  for (let iteration = 0; iteration < 200; iteration++) {
    const curvature = values.map((value, i) => (prices[i] + (i < count ? 1 : 0)) / value);
    const slope = values.map((value, i) => barrier / value - (i < count ? Math.log(value) : 0));
    const solve = factorizeSymmetric(project(curvature, directions));
    const amounts = solve(Float64Array.from(directions, (direction) => dot(direction, slope)));
    if (!amounts.every(Number.isFinite)) return;

    const dValues = new Float64Array(values.length);
    for (let k = 0; k < directions.length; k++) addScaled(dValues, amounts[k], directions[k]);
    const dPrices = prices.map((price, i) => (barrier - price * dValues[i]) / values[i] - price);
    const length = safeStep(values, dValues, prices, dPrices);
    addScaled(values, length, dValues);
    addScaled(prices, length, dPrices);

    const moved = largestMagnitude(dValues);
    if (barrier === FINAL_BARRIER && moved < 1e-9) return;
    // Once nothing moves, the barrier is not what holds the weights, and it can fall quickly.
    if (length > 0.9) barrier = Math.max(FINAL_BARRIER, barrier * (moved < 1e-9 ? 1e-4 : 0.1));
  }
}

/** A diagonal curvature, as seen along the directions. */
function project(curvature: Float64Array, directions: Matrix): Matrix {
  const matrix = zeros(directions.length);
  directions.forEach((direction, j) => {
    const scaled = direction.map((value, i) => value * curvature[i]);
    for (let k = 0; k <= j; k++) matrix[j][k] = matrix[k][j] = dot(scaled, directions[k]);
  });
  return matrix;
}
