import type { Tally } from "./results";

/** Results as pieces of evidence that are independent of each other: matches, pairs of matches, or distinct matches. */
export interface Samples {
  readonly count: number;
  /** How many of them the first side won. */
  readonly won: number;
  readonly lost: number;
  /** How many draws would reduce the variance as much. A pair that ends 1.5-0.5 is three quarters of one. */
  readonly level: number;
}

export function samplesOf({ wins, draws, losses, pairs }: Tally, distinct?: number): Samples {
  const matches = wins + draws + losses;
  if (distinct !== undefined && distinct < matches) {
    const once = (count: number) => (count * distinct) / matches;
    return { count: distinct, won: once(wins), lost: once(losses), level: once(draws) };
  }
  if (!pairs) return { count: matches, won: wins, lost: losses, level: draws };
  const [none, half, one, oneAndHalf, two] = pairs;
  return {
    count: matches / 2,
    won: oneAndHalf + two,
    lost: none + half,
    level: one + 0.75 * (half + oneAndHalf),
  };
}

export function fromOtherSide(samples: Samples): Samples {
  return { ...samples, won: samples.lost, lost: samples.won };
}

export function addSamples(x: Samples, y: Samples): Samples {
  return { count: x.count + y.count, won: x.won + y.won, lost: x.lost + y.lost, level: x.level + y.level };
}
