import { intervalShape, type Opponent, oddsFor, priorOpponent } from "../elo/interval";
import { addLink, DEFAULT_PRIOR, matchInformation, maximize } from "../elo/model";
import { ELO_PER_LOGIT, type EloEstimate, inElo, MIN_DECISIVE } from "../elo/scale";
import { addScaled, dot, factorizeSymmetric, type Matrix, zeros } from "../numeric/linear";
import { anchorOf, ladderPosterior, leadOf } from "./model";
import { type IndexedLadder, indexLadder, type Ladder } from "./results";

/**
 * Rates the active players of a ladder by the model of {@link eloRatings}, on the scale of the last ratings.
 *
 * A retired player counts as an opponent of its last strength, and the doubt in that widens its opponents' 95%
 * intervals. While few matches are against retired players, the fit also keeps the average of the last ratings, in
 * which well-measured players count most. Keep what it returns, unrounded, for the next call's `last`.
 *
 * @returns A rating for each active player that has a usable result.
 * @throws RangeError for a bad count or rating, or over 1,000 active players.
 * @example
 * ```ts
 * import { ladderRatings } from "@arena/ratings";
 *
 * const last = new Map([[1, { elo: 1200, low: 1150, high: 1250 }]]);
 * const pairings = [{ a: 1, b: 2, wins: 10, draws: 0, losses: 30 }];
 * console.log(ladderRatings({ active: [2], last, pairings }).get(2)); // { elo, low, high }
 * ```
 */
export function ladderRatings(ladder: Ladder): Map<number, EloEstimate> {
  const field = indexLadder(ladder);
  const anchor = anchorOf(field, (ladder.start ?? 0) / ELO_PER_LOGIT);
  const posterior = ladderPosterior(field, anchor);
  const guess = field.last.slice(0, field.size).map((last) => (Number.isNaN(last) ? anchor.middle : last));
  const strengths = maximize(posterior, guess);
  const { variances, covariance } = noiseOf(field, strengths, anchor.middle);
  const solve = factorizeSymmetric(posterior.information(strengths));

  const estimate = (links: readonly number[], player: number) => {
    // The sandwich estimate. `influence` is how far this rating moves for each extra point that each player takes.
    const influence = solve(strengths.map((_, other) => (other === player ? 1 : 0)));
    const variance = covariance.reduce((total, row, i) => total + influence[i] * dot(row, influence), 0);
    const error = Math.sqrt(Math.max(0, variance));
    const strength = strengths[player];

    const [below, above] = intervalShape([
      priorOpponent(DEFAULT_PRIOR, strength - anchor.middle),
      ...links.map(
        (link): Opponent => ({
          matches: field.matches[link],
          odds: oddsFor(leadOf(field, strengths, link) * (field.a[link] === player ? 1 : -1)),
          variance: variances[link],
        }),
      ),
    ]);
    return inElo(strength, strength - below * error, strength + above * error);
  };
  return new Map(linksByPlayer(field).map((links, player) => [field.ids[player], estimate(links, player)]));
}

function linksByPlayer({ a, b, size }: IndexedLadder): number[][] {
  const links = Array.from({ length: size }, (): number[] => []);
  for (let link = 0; link < a.length; link++) {
    links[a[link]].push(link);
    if (b[link] < size) links[b[link]].push(link);
  }
  return links;
}

/**
 * The share of a retired rating's variance that all of them have in common, since each was measured against the ones
 * before. It keeps a long-lived player's interval from shrinking below the scale's own error. The value is from
 * simulation: see bench/ladder.mjs.
 */
const SHARED_ERROR = 0.1;

/**
 * How far the points that players took could have been from those that the fitted strengths predict.
 *
 * @param middle - The strength of the prior's opponent.
 * @returns The variance of each link's points, and the covariance of the active players' surplus points, from luck
 * and from errors in retired ratings.
 */
function noiseOf(field: IndexedLadder, strengths: Float64Array, middle: number) {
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
