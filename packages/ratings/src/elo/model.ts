import { addScaled, dot, factorizeSymmetric, type Matrix, zeros } from "../numeric/linear";
import type { IndexedResults, Link } from "../results";
import { expectedScore, MIN_DECISIVE } from "./scale";

// The Bradley-Terry model, with a draw as half a win. The prior gives each player `prior` imaginary
// draws against an opponent of strength zero. Draws added to every pairing instead would squeeze a
// large field together, and would leave a disconnected one without a solution.

export const DEFAULT_PRIOR = 0.5;

/**
 * Scales all results by one factor, so that together they weigh as much against the prior as the distinct matches do.
 * Playing one match 100 times then rates as playing it once. A factor for each pairing would instead let a player
 * with fewer points in a round robin be rated higher.
 */
export function discountRepeats(field: IndexedResults): IndexedResults {
  const total = (key: "matches" | "distinct") => field.links.reduce((sum, link) => sum + link[key], 0);
  const [all, distinct] = [total("matches"), total("distinct")];
  if (distinct === all) return field;
  const scale = (count: number) => (count * distinct) / all;
  const links = field.links.map((link) => ({
    ...link,
    wins: scale(link.wins),
    draws: scale(link.draws),
    losses: scale(link.losses),
    matches: scale(link.matches),
  }));
  return { ...field, links };
}

/** How many more points `a` took in a pairing than the strengths predict. */
export function surplus(link: Link, strengths: Float64Array): number {
  const lead = strengths[link.a] - strengths[link.b];
  // Two products rather than one difference, which would cancel in a long sweep.
  return (
    (link.wins + link.draws / 2) * expectedScore(-lead) - (link.losses + link.draws / 2) * expectedScore(lead)
  );
}

/** The variance of one match's points if there were no draws, which is also its Fisher information. */
export function matchInformation(lead: number): number {
  const underdog = expectedScore(-Math.abs(lead));
  return underdog * (1 - underdog);
}

/** The slope of the log-posterior. */
export function gradient({ links }: IndexedResults, strengths: Float64Array, prior: number): Float64Array {
  const slope = strengths.map((strength) => prior * (0.5 - expectedScore(strength)));
  for (const link of links) {
    const points = surplus(link, strengths);
    slope[link.a] += points;
    slope[link.b] -= points;
  }
  return slope;
}

/** Adds a link's weight to a matrix of players. A `b` beyond the matrix is an opponent of fixed strength. */
export function addLink(matrix: Matrix, a: number, b: number, weight: number): void {
  matrix[a][a] += weight;
  if (b >= matrix.length) return;
  matrix[b][b] += weight;
  matrix[a][b] -= weight;
  matrix[b][a] -= weight;
}

/** The negated curvature of the log-posterior, made regular. */
export function information({ links }: IndexedResults, strengths: Float64Array, prior: number): Matrix {
  const matrix = zeros(strengths.length);
  matrix.forEach((row, player) => {
    // Without a prior only differences are determined, and a constant term pins the mean.
    if (prior === 0) row.fill(1);
    row[player] += prior * matchInformation(strengths[player]);
  });
  for (const { a, b, matches } of links)
    addLink(matrix, a, b, matches * matchInformation(strengths[a] - strengths[b]));
  return matrix;
}

/**
 * The variance of each pairing's points. A sample with expected score p has p(1 - p) - P(draw) / 4, times the square
 * of the matches that it stands for.
 */
export function pointVariances({ links }: IndexedResults, strengths: Float64Array): Float64Array {
  const drawn = new Float64Array(strengths.length);
  const decisive = new Float64Array(strengths.length);
  for (const link of links) {
    for (const player of [link.a, link.b]) {
      drawn[player] += link.samples.level;
      decisive[player] += link.samples.count - link.samples.level;
    }
  }
  const doubted = drawn.map((draws, player) => Math.max(0, MIN_DECISIVE - decisive[player]) / (draws || 1));
  return Float64Array.from(links, ({ a, b, matches, samples: { count, level } }) => {
    const withoutDraws = count * matchInformation(strengths[a] - strengths[b]);
    const trusted = 1 - Math.min(1, Math.max(doubted[a], doubted[b]));
    return (matches / count) ** 2 * (withoutDraws - trusted * Math.min(withoutDraws, level / 4));
  });
}

/** A log-posterior of strengths. */
export interface Posterior {
  gradient(strengths: Float64Array): Float64Array;
  information(strengths: Float64Array): Matrix;
  /** How much of a step may be taken, up to 1. */
  trustedLength(strengths: Float64Array, step: Float64Array): number;
}

/** Moves `strengths` to the most probable ones, by Newton's method. Zermelo's simpler iteration crawls on sweeps. */
export function maximize(posterior: Posterior, strengths: Float64Array): Float64Array {
  for (let iteration = 0; iteration < 200; iteration++) {
    const slope = posterior.gradient(strengths);
    const step = factorizeSymmetric(posterior.information(strengths))(slope);
    const gain = dot(slope, step);
    let length = posterior.trustedLength(strengths, step);
    const overshoots = () => {
      const trial = strengths.map((strength, player) => strength + length * step[player]);
      return dot(posterior.gradient(trial), step) < -gain / 4;
    };
    while (length > 1e-6 && gain > 1e-10 && overshoots()) length /= 2;
    addScaled(strengths, length, step);
    if (gain < 1e-12) break;
  }
  return strengths;
}

/** The most probable strengths of a field. */
export function fitStrengths(field: IndexedResults, prior: number): Float64Array {
  const posterior: Posterior = {
    gradient: (strengths) => gradient(field, strengths, prior),
    information: (strengths) => information(field, strengths, prior),
    trustedLength(strengths, step) {
      let length = strengths.reduce((least, strength, i) => Math.min(least, stepLimit(strength, step[i])), 1);
      for (const { a, b } of field.links)
        length = Math.min(length, stepLimit(strengths[a] - strengths[b], step[a] - step[b]));
      return length;
    },
  };
  return maximize(posterior, new Float64Array(field.names.length));
}

/** The curvature changes fast near a lead of zero, so no lead may be carried far past or away from there. */
export function stepLimit(lead: number, change: number): number {
  return (3 + Math.abs(lead)) / Math.abs(change);
}
