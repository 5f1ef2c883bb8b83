import { addLink, DEFAULT_PRIOR, matchInformation } from "../elo/model";
import { MIN_DECISIVE } from "../elo/scale";
import { addScaled, type Matrix, zeros } from "../numeric/linear";
import { leadOf } from "./model";
import type { IndexedLadder } from "./results";

/**
 * The share of a retired rating's variance that all of them have in common, since each was measured against the ones
 * before. It keeps a long-lived player's interval from shrinking below the scale's own error. The value is from
 * simulation: see bench/ladder.mjs.
 */
const SHARED_ERROR = 0.1;

/** How far the points that players took could have been from those that the model expects. */
export interface Noise {
  /** The variance of each link's points. */
  readonly variances: Float64Array;
  /** The covariance of the active players' surplus points, from luck and from errors in retired ratings. */
  readonly covariance: Matrix;
}

/** The noise at the fitted strengths, where the prior's opponent has the strength `middle`. */
export function noiseOf(field: IndexedLadder, strengths: Float64Array, middle: number): Noise {
  const { a, b, size, matches } = field;
  const information = matches.map((count, link) => count * matchInformation(leadOf(field, strengths, link)));
  const left = varianceLeftByDraws(field, information);
  const variances = information.map(
    (full, link) => full * Math.max(left[a[link]], b[link] < size ? left[b[link]] : 0),
  );
  const covariance = zeros(size);
  covariance.forEach((row, player) => {
    row[player] = DEFAULT_PRIOR * matchInformation(strengths[player] - middle);
  });
  for (let link = 0; link < a.length; link++) addLink(covariance, a[link], b[link], variances[link]);
  addRetiredErrors(covariance, field, information);
  return { variances, covariance };
}

/** For each active player, the share of variance that its draws leave. Most links are too short to tell their own. */
function varianceLeftByDraws({ a, b, size, draws }: IndexedLadder, information: Float64Array): Float64Array {
  const withoutDraws = new Float64Array(size);
  const drawn = new Float64Array(size);
  for (const side of [a, b]) {
    side.forEach((player, link) => {
      if (player >= size) return;
      withoutDraws[player] += information[link];
      drawn[player] += draws[link];
    });
  }
  return withoutDraws.map((full, player) =>
    Math.min(1, Math.max(full - drawn[player] / 4, MIN_DECISIVE / 4) / full),
  );
}

/** An error in a retired rating shifts the expected points of all its opponents together. */
function addRetiredErrors(covariance: Matrix, field: IndexedLadder, information: Float64Array): void {
  const { a, b, size, lastVariance } = field;
  const shared = new Float64Array(size);
  for (let link = 0, first = 0; link < a.length; link++) {
    const retired = b[link];
    if (retired !== b[first]) first = link;
    if (retired < size) continue;
    shared[a[link]] += information[link] * Math.sqrt(lastVariance[retired]);
    const own = (1 - SHARED_ERROR) * lastVariance[retired] * information[link];
    const row = covariance[a[link]];
    for (let other = first; b[other] === retired; other++) row[a[other]] += own * information[other];
  }
  for (const [player, row] of covariance.entries()) addScaled(row, SHARED_ERROR * shared[player], shared);
}
