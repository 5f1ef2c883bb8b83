import { normalCdf, Z95 } from "../numeric/distributions";
import { checkTally, fromOtherSide, type Samples, samplesOf, type Tally } from "../results";
import { type EloEstimate, inElo, logit, MIN_DECISIVE } from "./scale";

/** How much stronger one player is than another. */
export interface EloDifference extends EloEstimate {
  /** The likelihood of superiority, 0 to 1: how probable it is that the true difference is above zero. */
  readonly superiority: number;
}

/** With this many wins and as many losses, the score is close enough to normal for the usual interval. */
const LARGE_SAMPLE = 30;

/**
 * The Elo difference that one head-to-head result shows, with a 95% interval. A sweep is given one
 * imaginary draw, which keeps it finite.
 *
 * @throws RangeError unless the counts are whole numbers from 0 to a billion.
 * @example
 * ```ts
 * import { eloDifference } from "@arena/ratings";
 *
 * const { elo, superiority } = eloDifference({ wins: 136, draws: 111, losses: 96 });
 * console.log(elo.toFixed(1), superiority.toFixed(3)); // 40.7 0.996
 * ```
 */
export function eloDifference(tally: Tally): EloDifference {
  checkTally("tally", tally);
  const { wins, draws, losses } = tally;
  const samples = samplesOf(tally);
  const perMatch = tally.pairs ? 0.5 : 1;
  const superiority = normalCdf((perMatch * (wins - losses)) / Math.sqrt(samples.count - samples.level || 1));
  // Work from the trailing side, whose score is near 0 and so keeps its precision.
  const points = perMatch * (Math.min(wins, losses) + draws / 2);
  const [score, low, high] = scoreInterval(points, wins > losses ? fromOtherSide(samples) : samples).map(
    logit,
  );
  return { ...(wins > losses ? inElo(-score, -high, -low) : inElo(score, low, high)), superiority };
}

/** The score and its interval, for the trailing side. A sample is worth one point. */
function scoreInterval(points: number, { count, won, level }: Samples): [number, number, number] {
  const imaginary = points === 0 ? 1 : 0;
  const samples = count + imaginary;
  const score = (points + imaginary / 2) / samples;
  const withoutDraws = score * (1 - score);

  if (won >= LARGE_SAMPLE) {
    const margin = Z95 * Math.sqrt((withoutDraws - level / samples / 4) / samples);
    return [score, score - margin, score + margin];
  }
  // Wilson's interval. Draws scale the variance down, but a side without wins may yet have some to come.
  const doubted = Math.min(level, Math.max(0, MIN_DECISIVE - (count - level), 1 - won));
  const dispersion = 1 - (level - doubted) / samples / 4 / withoutDraws;
  const pull = (Z95 ** 2 * dispersion) / samples;
  const high = (score + pull / 2 + Math.sqrt(pull * withoutDraws + pull ** 2 / 4)) / (1 + pull);
  return [score, score ** 2 / (1 + pull) / high, high];
}
