import { dot, largestMagnitude } from "../numeric/linear";
import { MAX_PLAYERS, refuse } from "../results";
import { maxEntropyEquilibrium } from "./entropy";

/** The Nash average of a payoff matrix, by row. */
export interface NashAverage {
  /** The maximum-entropy equilibrium: each player's share of a mix that no player beats. They sum to 1. */
  readonly weights: number[];
  /** Each player's expected payoff against that mix: 0 for those in it, and never above 0. */
  readonly ratings: number[];
}

/**
 * Nash averaging (Balduzzi et al., 2018) on payoffs of your own, such as mean margins or log-odds. For
 * match results, use {@link nashRatings}.
 *
 * @param payoffs - `payoffs[i][j]` is what `i` gains against `j`, and equals `-payoffs[j][i]`.
 * @throws RangeError unless the matrix is square, finite and antisymmetric, with at most 1,000 rows.
 * @example
 * ```ts
 * import { nashAverage } from "@arena/ratings";
 *
 * console.log(nashAverage([[0, 1, -1], [-1, 0, 1], [1, -1, 0]]).weights); // a third each
 * ```
 */
export function nashAverage(payoffs: readonly (readonly number[])[]): NashAverage {
  if (payoffs.length > MAX_PLAYERS) refuse("payoffs", `at most ${MAX_PLAYERS} rows`, payoffs.length);
  if (payoffs.length === 0) return { weights: [], ratings: [] };
  payoffs.forEach((row, i) => {
    if (row.length !== payoffs.length) refuse(`payoffs[${i}]`, `${payoffs.length} numbers`, row.length);
    const j = row.findIndex((payoff) => !Number.isFinite(payoff));
    if (j >= 0) refuse(`payoffs[${i}][${j}]`, "a finite number", row[j]);
  });
  const scale = Math.max(...payoffs.map((row) => largestMagnitude(Float64Array.from(row)))) || 1;
  const scaled = payoffs.map((row, i) =>
    Float64Array.from(row, (payoff, j) => {
      const mirrored = -payoffs[j][i];
      if (Math.abs(payoff - mirrored) > 1e-9 * scale) {
        refuse(
          `payoffs[${i}][${j}]`,
          i === j ? "0" : `${mirrored}, the negative of payoffs[${j}][${i}]`,
          payoff,
        );
      }
      return (payoff / scale + mirrored / scale) / 2;
    }),
  );

  const weights = maxEntropyEquilibrium(scaled);
  return {
    weights: Array.from(weights, withoutNoise),
    ratings: scaled.map((row, i) =>
      weights[i] > 0 ? 0 : Math.min(0, withoutNoise(dot(row, weights))) * scale,
    ),
  };
}

/** Drops the digits that are only the solver's noise, so that ties are ties. Adding 0 turns -0 into 0. */
function withoutNoise(value: number): number {
  return Math.round(value * 1e10) / 1e10 + 0;
}
