import { intervalShape, type Opponent, oddsFor, priorOpponent } from "../elo/interval";
import { DEFAULT_PRIOR, maximize } from "../elo/model";
import { ELO_PER_LOGIT, type EloEstimate, inElo } from "../elo/scale";
import { dot, factorizeSymmetric } from "../numeric/linear";
import { anchorOf } from "./anchor";
import { ladderPosterior, leadOf } from "./model";
import { noiseOf } from "./noise";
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
