import { addScaled, dot, factorize, type Matrix, sum, zeros } from "../numeric/linear";
import { safeStep } from "./step";

/** An equilibrium in which every player has either weight or a deficit, and never both. */
export interface CentralEquilibrium {
  readonly weights: Float64Array;
  /** How far each player falls short of breaking even against the weights. */
  readonly deficits: Float64Array;
}

/**
 * An equilibrium in the middle of the set of all equilibria, for antisymmetric payoffs within [-1, 1].
 *
 * The equilibria are the weights p >= 0 with Ap <= 0. That set has no interior, so entropy cannot be
 * maximised over it directly. But a primal-dual interior-point method ends at a strictly complementary
 * solution (Goldman and Tucker), which gives weight to exactly the players that any equilibrium uses.
 * A simplex method would end at a vertex, and leave some of them out.
 */
export function centralEquilibrium(payoffs: Matrix): CentralEquilibrium {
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
