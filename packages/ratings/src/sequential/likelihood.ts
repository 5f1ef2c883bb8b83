import { fallingRoot } from "../numeric/root";

/** The likeliest distribution of outcomes under a hypothesis. */
export interface ConstrainedFit {
  /** Its log-likelihood, less that of the observed frequencies. */
  readonly logLikelihood: number;
  /** The chance of each observed outcome. What these leave of 1 lies on an extreme that was never seen. */
  readonly chances: number[];
}

/**
 * Fits a distribution to `counts` under the hypothesis that `values` has mean zero.
 *
 * The solution is frequency / (1 + tilt * value) for one number, the tilt. Outcomes that were never seen
 * stay possible, which bounds the tilt and so the evidence in a run of equal results. That is what keeps
 * sweeps and runs of draws sound, where the usual normal approximation divides by a variance of zero.
 */
export function fitMeanZero(counts: readonly number[], values: readonly number[]): ConstrainedFit {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const divisor = (tilt: number, outcome: number) => Math.max(0, 1 + tilt * values[outcome]);
  const mean = (tilt: number) => {
    let sum = 0;
    for (let i = 0; i < counts.length; i++)
      if (counts[i] > 0) sum += (counts[i] * values[i]) / divisor(tilt, i);
    return sum;
  };
  // No chance can exceed 1, so no divisor can fall below its outcome's frequency.
  let low = Number.NEGATIVE_INFINITY;
  let high = Number.POSITIVE_INFINITY;
  values.forEach((value, i) => {
    const limit = (counts[i] / (total || 1) - 1) / value;
    if (value > 0) low = Math.max(low, limit);
    if (value < 0) high = Math.min(high, limit);
  });
  const tilt = mean(0) > 0 ? fallingRoot(mean, 0, high) : fallingRoot(mean, low, 0);
  return {
    logLikelihood: counts.reduce(
      (sum, count, i) => (count > 0 ? sum - count * Math.log(divisor(tilt, i)) : sum),
      0,
    ),
    chances: counts.map((count, i) => (count > 0 ? count / total / divisor(tilt, i) : 0)),
  };
}
