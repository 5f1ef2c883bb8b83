import { graphOf, reach } from "../graph";
import { Z95 } from "../numeric/distributions";
import { dot, factorizeSymmetric } from "../numeric/linear";
import { checkCount, type IndexedResults, indexResults, type Pairing } from "../results";
import {
  DEFAULT_PRIOR,
  discountRepeats,
  fitStrengths,
  gradient,
  information,
  pointVariances,
  surplus,
} from "./model";

/** Options of {@link separation}. */
export interface SeparationOptions {
  /**
   * How many of the top places to test, each against the next.
   * @defaultValue 3
   */
  readonly places?: number;
  /**
   * How many rounds gave these results. It is the unit of `moreRounds`.
   * @defaultValue the most matches in any pairing
   */
  readonly rounds?: number;
}

/** Whether one place is clear of the next. */
export interface Separation {
  /** The place of `ahead`, from 1. */
  readonly place: number;
  /** The player in that place. */
  readonly ahead: string;
  /** The player in the next place. */
  readonly behind: string;
  /** Whether `ahead` is stronger at the 5% level, two-sided. */
  readonly separated: boolean;
  /**
   * About how many more rounds would separate the two if results went on as they are; 0 if they are
   * separated. `null` if no number up to a million would: they are level or the other way round, their
   * pairings are `certain`, or no chain of matches joins them.
   */
  readonly moreRounds: number | null;
}

const MAX_ROUNDS = 1_000_000;

/**
 * Tests whether each of the top places is ahead of the next by more than luck. In a round robin this
 * compares their gap in points with the spread that it would have if the two were equally strong.
 *
 * @param ranking - Every player, best first.
 * @throws RangeError for a repeated or unknown name, a bad count or over 1,000 players.
 * @example
 * ```ts
 * import { separation } from "@arena/ratings";
 *
 * const [first] = separation(["ada", "bob"], [{ a: "ada", b: "bob", wins: 6, draws: 0, losses: 4 }]);
 * console.log(first?.separated, first?.moreRounds); // false 96
 * ```
 */
export function separation(
  ranking: readonly string[],
  pairings: readonly Pairing[],
  options: SeparationOptions = {},
): Separation[] {
  const played = indexResults(ranking, pairings);
  const field = discountRepeats(played);
  const { places = 3, rounds = played.links.reduce((most, link) => Math.max(most, link.matches), 1) } =
    options;
  checkCount("places", places);
  checkCount("rounds", rounds, 1);
  const strengths = fitStrengths(field, DEFAULT_PRIOR);
  const isRepeating = played.links.map(({ distinct, matches }) => distinct < matches);
  const met = graphOf(
    ranking.length,
    field.links.flatMap(({ a, b }): [number, number][] => [
      [a, b],
      [b, a],
    ]),
  );

  return ranking.slice(1, places + 1).map((behind, index) => {
    const ahead = ranking[index];
    const [first, second] = [field.indexOf(ahead), field.indexOf(behind)];
    let moreRounds: number | null = null;
    if (reach(met, first).has(second)) {
      const isClear = gapTest(field, strengths, first, second, isRepeating);
      moreRounds = fewest((more) => isClear(1 + more / rounds));
    }
    return { place: index + 1, ahead, behind, separated: moreRounds === 0, moreRounds };
  });
}

/**
 * A score test (Neyman's C-alpha) that two players are equal, as a function of how many times over the
 * results are played. Dividing the Elo gap by its standard error would not do: on a sweep
 * the error outgrows the gap, and 8-0 would look like luck.
 */
function gapTest(
  field: IndexedResults,
  fitted: Float64Array,
  first: number,
  second: number,
  isRepeating: readonly boolean[],
) {
  const level = fitted.slice();
  level[first] = level[second] = (fitted[first] + fitted[second]) / 2;
  const contrast = new Float64Array(level.length);
  contrast[first] = 1;
  contrast[second] = -1;
  const influence = factorizeSymmetric(information(field, level, DEFAULT_PRIOR))(contrast);
  const variances = pointVariances(field, level);

  const gap = dot(influence, gradient(field, level, DEFAULT_PRIOR));
  // More rounds add samples to a pairing, or add to the weight of those that it repeats. A `certain` pairing that
  // was given without its repeats stays as it is.
  const [fixed, sampled, repeated] = [0, 1, 2].map(() => ({ gap: 0, variance: 0, steps: 0 }));
  field.links.forEach((link, index) => {
    const weight = influence[link.a] - influence[link.b];
    const part = isRepeating[index] ? repeated : link.certain ? fixed : sampled;
    const variance = weight ** 2 * variances[index];
    part.gap += weight * surplus(link, level);
    part.variance += variance;
    part.steps += (variance * link.matches) / link.samples.count;
  });

  return (times: number) => {
    const variance = fixed.variance + times * sampled.variance + times ** 2 * repeated.variance;
    // Points come in steps of a sample. With this correction two players need 6-0, as in the exact sign test.
    const step = (fixed.steps + times * sampled.steps + times ** 3 * repeated.steps) / variance || 1;
    const continuity = (step * (influence[first] - influence[second])) / 2;
    return (
      gap > 1e-9 && gap + (times - 1) * (sampled.gap + repeated.gap) - continuity > Z95 * Math.sqrt(variance)
    );
  };
}

function fewest(isEnough: (rounds: number) => boolean): number | null {
  if (isEnough(0)) return 0;
  if (!isEnough(MAX_ROUNDS)) return null;
  let tooFew = 0;
  let enough = MAX_ROUNDS;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
