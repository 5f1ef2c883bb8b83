import { refuse } from "../check";
import { type EloDifference, eloDifference } from "../elo/difference";
import { ELO_PER_LOGIT, expectedScore } from "../elo/scale";
import type { Tally } from "../results";
import { fitMeanZero } from "./likelihood";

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
