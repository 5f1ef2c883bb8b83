/** Results as pieces of evidence that are independent of each other: matches, pairs of matches, or distinct matches. */
export interface Samples {
  readonly count: number;
  /** How many of them the first side won. */
  readonly won: number;
  readonly lost: number;
  /** How many draws would reduce the variance as much. A pair that ends 1.5-0.5 is three quarters of one. */
  readonly level: number;
}

export function fromOtherSide(samples: Samples): Samples {
  return { ...samples, won: samples.lost, lost: samples.won };
}

export function addSamples(x: Samples, y: Samples): Samples {
  return { count: x.count + y.count, won: x.won + y.won, lost: x.lost + y.lost, level: x.level + y.level };
}
