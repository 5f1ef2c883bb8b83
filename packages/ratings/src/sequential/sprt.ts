import { type EloDifference, eloDifference } from "../elo/difference";
import { ELO_PER_LOGIT, expectedScore } from "../elo/scale";
import { fallingRoot } from "../numeric/root";
import { refuse, type Tally } from "../results";

/** The two hypotheses of a sequential test, within ±1,000 Elo, and its error rates. */
export interface SprtOptions {
  /**
   * The Elo gain that counts as no improvement.
   * @defaultValue 0
   */
  readonly elo0?: number;
  /**
   * The Elo gain that the test should detect. Above `elo0`.
   * @defaultValue 30
   */
  readonly elo1?: number;
  /**
   * The chance of `"stronger"` when the true gain is `elo0`. Between 0 and 0.5.
   * @defaultValue 0.05
   */
  readonly alpha?: number;
  /**
   * The chance of `"not-stronger"` when the true gain is `elo1`. Between 0 and 0.5.
   * @defaultValue 0.05
   */
  readonly beta?: number;
}

/** Where a sequential test stands. */
export interface SprtResult {
  /** Stop at the first verdict that is not `"undecided"`. `"not-stronger"` does not mean weaker. */
  readonly verdict: "stronger" | "not-stronger" | "undecided";
  /** The log-likelihood ratio: the evidence for `elo1` over `elo0`. */
  readonly llr: number;
  /** The verdict is `"not-stronger"` once `llr` falls to this. */
  readonly lower: number;
  /** The verdict is `"stronger"` once `llr` rises to this. */
  readonly upper: number;
  /** The gain so far. It ignores the stopping rule, so at a verdict it tends to overstate the case. */
  readonly estimate: EloDifference;
}

/**
 * A generalised sequential probability ratio test on head-to-head results, in logistic Elo. Call it after
 * each match or pair of matches, in the order in which the matches were scheduled, and stop at the first verdict.
 *
 * @param tally - The results so far, for the new version.
 * @throws RangeError for a bad count or option.
 * @example
 * ```ts
 * import { sprt } from "@arena/ratings";
 *
 * console.log(sprt({ wins: 140, draws: 2, losses: 70 }).verdict); // "stronger"
 * ```
 */
export function sprt(tally: Tally, options: SprtOptions = {}): SprtResult {
  const estimate = eloDifference(tally);
  const counts = tally.pairs ?? [tally.losses, tally.draws, tally.wins];
  return decide(options, estimate, (lead) => {
    const score = expectedScore(lead);
    return fitMeanZero(
      counts,
      counts.map((_, outcome) => outcome / (counts.length - 1) - score),
    ).logLikelihood;
  });
}

/** Applies Wald's bounds, given the best log-likelihood for a lead in log-odds. */
export function decide(
  { elo0 = 0, elo1 = 30, alpha = 0.05, beta = 0.05 }: SprtOptions,
  estimate: EloDifference,
  logLikelihood: (lead: number) => number,
): SprtResult {
  for (const [name, elo] of Object.entries({ elo0, elo1 })) {
    if (!Number.isFinite(elo) || Math.abs(elo) > 1000) refuse(name, "a number from -1000 to 1000", elo);
  }
  if (elo1 <= elo0) refuse("elo1", `more than elo0 (${elo0})`, elo1);
  for (const [name, rate] of Object.entries({ alpha, beta })) {
    if (!(rate > 0 && rate < 0.5)) refuse(name, "a chance above 0 and below 0.5", rate);
  }
  const llr = logLikelihood(elo1 / ELO_PER_LOGIT) - logLikelihood(elo0 / ELO_PER_LOGIT);
  const lower = Math.log(beta / (1 - alpha));
  const upper = Math.log((1 - beta) / alpha);
  const verdict = llr >= upper ? "stronger" : llr <= lower ? "not-stronger" : "undecided";
  return { verdict, llr, lower, upper, estimate };
}

/**
 * Fits a distribution to `counts` under the hypothesis that `values` has mean zero.
 *
 * The solution is frequency / (1 + tilt * value) for one number, the tilt. Outcomes that were never seen
 * stay possible, which bounds the tilt and so the evidence in a run of equal results. That is what keeps
 * sweeps and runs of draws sound, where the usual normal approximation divides by a variance of zero.
 *
 * @returns Its log-likelihood, less that of the observed frequencies, and the chance of each observed outcome. What
 * the chances leave of 1 lies on an extreme that was never seen.
 */
export function fitMeanZero(counts: readonly number[], values: readonly number[]) {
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
