import type { EloDifference } from "../elo/difference";
import { expectedScore, inElo, logit } from "../elo/scale";
import { normalCdf, Z95 } from "../numeric/distributions";
import { fallingRoot } from "../numeric/root";
import { refuse } from "../results";
import { decide, fitMeanZero, type SprtOptions, type SprtResult } from "./sprt";

/**
 * The points (0, 0.5 or 1) that each version took against the same opponent, with the same seed and seat. Where each
 * played that seed from both seats, it is the mean of the two, which may also be 0.25 or 0.75.
 */
export type PairedSample = readonly [newPoints: number, oldPoints: number];

/** Where a paired sequential test stands. */
export interface PairedSprtResult extends SprtResult {
  /**
   * Over 200 samples or more, both versions scored at least 99% (`"too-weak"`) or at most 1%
   * (`"too-strong"`). Such a field can hardly tell them apart, so stop and choose other opponents.
   */
  readonly field: "too-weak" | "too-strong" | null;
}

/** The outcomes that samples had, as each version's points and how many samples had them. */
interface Outcomes {
  readonly counts: readonly number[];
  readonly newPoints: readonly number[];
  readonly oldPoints: readonly number[];
}

const outcomeOf = (newPoints: number, oldPoints: number) => 20 * newPoints + 4 * oldPoints;
/** These bound the likelihood, so they count as outcomes whether or not they were seen. */
const EXTREMES = [outcomeOf(1, 0), outcomeOf(0, 1)];

const LOPSIDED_SAMPLES = 200;
const LOPSIDED_SCORE = 0.01;

/**
 * The sequential test for two versions that play the same field. The hypotheses are on the difference
 * between their Elo performances, so 30 Elo is 50% against 54.3%, or 90% against 91.4%. Luck that the
 * two share cancels out. Call it after each sample, in schedule order, and stop at the first verdict.
 *
 * @throws RangeError for points other than those of a {@link PairedSample}, or a bad option.
 * @example
 * ```ts
 * import { type PairedSample, pairedSprt } from "@arena/ratings";
 *
 * const samples: PairedSample[] = [[1, 0], [1, 1], [0.5, 0]];
 * console.log(pairedSprt(samples).verdict); // "undecided"
 * ```
 */
export function pairedSprt(samples: readonly PairedSample[], options: SprtOptions = {}): PairedSprtResult {
  const outcomes = countOutcomes(samples);
  const result = decide(options, estimateGain(outcomes), (lead) => profileLikelihood(outcomes, lead));
  return { ...result, field: samples.length < LOPSIDED_SAMPLES ? null : judgeField(outcomes) };
}

function isPoints(value: number): boolean {
  return value === 0 || value === 1 || value === 0.5 || value === 0.25 || value === 0.75;
}

function countOutcomes(samples: readonly PairedSample[]): Outcomes {
  const all = new Array<number>(25).fill(0);
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    if (!isPoints(sample[0]) || !isPoints(sample[1])) refuse(`samples[${i}]`, "two of 0, 0.5 and 1", sample);
    all[outcomeOf(sample[0], sample[1])]++;
  }
  const kept = [...all.keys()].filter((outcome) => all[outcome] > 0 || EXTREMES.includes(outcome));
  return {
    counts: kept.map((outcome) => all[outcome]),
    newPoints: kept.map((outcome) => Math.floor(outcome / 5) / 4),
    oldPoints: kept.map((outcome) => (outcome % 5) / 4),
  };
}

function total(weights: readonly number[], values?: readonly number[]): number {
  return weights.reduce((sum, weight, i) => sum + weight * (values?.[i] ?? 1), 0);
}

function judgeField({ counts, newPoints, oldPoints }: Outcomes): PairedSprtResult["field"] {
  const scores = [newPoints, oldPoints].map((points) => total(counts, points) / total(counts));
  if (Math.min(...scores) >= 1 - LOPSIDED_SCORE) return "too-weak";
  return Math.max(...scores) <= LOPSIDED_SCORE ? "too-strong" : null;
}

/** How each outcome moves logit(new score) - logit(old score), to first order. */
function influences({ newPoints, oldPoints }: Outcomes, newScore: number, oldScore: number): number[] {
  const influence = (points: number, score: number) => (points - score) / (score * (1 - score));
  return newPoints.map((points, i) => influence(points, newScore) - influence(oldPoints[i], oldScore));
}

/**
 * The best log-likelihood among distributions in which the new version leads by `lead`. Their two scores
 * lie on a curve. A tangent to it is a linear hypothesis, which is easy to fit, and the fit to the curve
 * is the one that lands on its own point of tangency.
 */
function profileLikelihood(outcomes: Outcomes, lead: number): number {
  const { counts, newPoints, oldPoints } = outcomes;
  const fitTangent = (oldScore: number) => {
    const newScore = expectedScore(logit(oldScore) + lead);
    const { chances, logLikelihood } = fitMeanZero(counts, influences(outcomes, newScore, oldScore));
    // Any chance left over lies on (1, 0) or (0, 1), and either adds one point to the two scores.
    const bothScores = total(chances, newPoints) + total(chances, oldPoints) + 1 - total(chances);
    return { logLikelihood, miss: bothScores - newScore - oldScore };
  };
  return fitTangent(fallingRoot((oldScore) => fitTangent(oldScore).miss, 1e-10, 1 - 1e-10)).logLikelihood;
}

/** The delta method. One imaginary sample won by each version alone keeps it finite and the variance above 0. */
function estimateGain(outcomes: Outcomes): EloDifference {
  const { newPoints, oldPoints } = outcomes;
  const counts = outcomes.counts.map(
    (count, i) => count + Number(Math.abs(newPoints[i] - oldPoints[i]) === 1),
  );
  const samples = total(counts);
  const [newScore, oldScore] = [newPoints, oldPoints].map((points) => total(counts, points) / samples);
  const gain = logit(newScore) - logit(oldScore);
  const squares = influences(outcomes, newScore, oldScore).map((influence) => influence ** 2);
  const error = Math.sqrt(total(counts, squares)) / samples;
  return { ...inElo(gain, gain - Z95 * error, gain + Z95 * error), superiority: normalCdf(gain / error) };
}
