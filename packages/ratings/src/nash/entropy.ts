import {
  addScaled,
  dot,
  factorize,
  factorizeSymmetric,
  largestMagnitude,
  type Matrix,
  nullSpace,
  sum,
  zeros,
} from "../numeric/linear";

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

/**
 * An equilibrium in the middle of the set of all equilibria, for antisymmetric payoffs within [-1, 1].
 *
 * The equilibria are the weights p >= 0 with Ap <= 0. That set has no interior, so entropy cannot be
 * maximised over it directly. But a primal-dual interior-point method ends at a strictly complementary
 * solution (Goldman and Tucker), which gives weight to exactly the players that any equilibrium uses.
 * A simplex method would end at a vertex, and leave some of them out.
 *
 * @returns For each player a weight or a deficit, never both. A deficit is how far it falls short of breaking even.
 */
function centralEquilibrium(payoffs: Matrix): { weights: Float64Array; deficits: Float64Array } {
  const players = payoffs.length;
  const size = players + 1;
  // The self-dual embedding: one extra variable, driven to zero, makes all ones a centred start.
  const skew = zeros(size);
  payoffs.forEach((row, i) => {
    skew[i].set(row.map((payoff) => -payoff));
    skew[i][players] = 1 + sum(row);
    skew[players][i] = -skew[i][players];
  });
  const x = new Float64Array(size).fill(1);
  const slack = new Float64Array(size).fill(1);

  for (let iteration = 0; iteration < 100; iteration++) {
    const gap = dot(x, slack) / size;
    if (gap < 1e-14) break;
    const system = skew.map((row) => row.slice());
    for (let i = 0; i < size; i++) system[i][i] = slack[i] / x[i];
    const solve = factorize(system);
    /** The Newton step that brings each product of a variable and its slack to a target. */
    const towards = (target: (i: number) => number) => {
      const rightSide = x.map((value, i) => target(i) / value - slack[i]);
      const dx = solve(rightSide);
      const dSlack = rightSide.map((value, i) => value - (slack[i] / x[i]) * dx[i]);
      return { dx, dSlack, length: safeStep(x, dx, slack, dSlack) };
    };
    // Mehrotra's predictor and corrector.
    const predicted = towards(() => 0);
    const centring = gap * Math.max((1 - predicted.length) ** 3, 0.02);
    let step = towards((i) => centring - predicted.dx[i] * predicted.dSlack[i]);
    if (step.length < 0.3) step = towards(() => gap / 2);
    if (!step.dx.every(Number.isFinite)) break;
    addScaled(x, step.length, step.dx);
    addScaled(slack, step.length, step.dSlack);
  }

  const weights = x.slice(0, players).map((value, i) => (value > slack[i] ? value : 0));
  const total = sum(weights);
  return {
    weights: weights.map((weight) => weight / total),
    deficits: weights.map((weight, i) => (weight > 0 ? 0 : slack[i] / total)),
  };
}

/** How far positive values can move along a direction before one reaches zero. */
function stepToBoundary(values: Float64Array, direction: Float64Array): number {
  let length = Number.POSITIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (direction[i] < 0) length = Math.min(length, -values[i] / direction[i]);
  }
  return length;
}

/** An interior-point step: whole if possible, and otherwise stopping just short of the boundary. */
function safeStep(x: Float64Array, dx: Float64Array, y: Float64Array, dy: Float64Array): number {
  return Math.min(1, 0.99 * stepToBoundary(x, dx), 0.99 * stepToBoundary(y, dy));
}
