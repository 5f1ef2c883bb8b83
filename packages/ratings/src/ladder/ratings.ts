import { intervalShape, type Opponent, oddsFor } from "../elo/interval";
import { DEFAULT_PRIOR, matchInformation, maximize } from "../elo/model";
import { ELO_PER_LOGIT, type EloEstimate, inElo, MIN_DECISIVE } from "../elo/scale";
import { dot, factorizeSymmetric, type Matrix, zeros } from "../numeric/linear";
import { anchorOf } from "./anchor";
import { type Ladder, type LadderField, parseLadder } from "./field";
import { addLink, ladderPosterior, leadOf } from "./model";

/**
 * Rates the active players of a ladder by the model of {@link eloRatings}, on the scale of their last ratings.
 *
 * @returns A rating for each active player that has a usable result.
 * @throws RangeError for a bad count or rating, or over 1,000 active players.
 */
export function ladderRatings(ladder: Ladder): Map<number, EloEstimate> {
  const field = parseLadder(ladder);
  const { a, b, size } = field;
  const anchor = anchorOf(field, (ladder.start ?? 0) / ELO_PER_LOGIT);
  const posterior = ladderPosterior(field, anchor);
  const strengths = maximize(
    posterior,
    field.last.slice(0, size).map((last) => (Number.isNaN(last) ? anchor.middle : last)),
  );
  const variances = pointVariances(field, strengths);
  const noise = pointCovariance(field, strengths, variances, anchor.middle);
  const solve = factorizeSymmetric(posterior.information(strengths));
  const links = Array.from({ length: size }, (): number[] => []);
  for (let link = 0; link < a.length; link++) {
    links[a[link]].push(link);
    if (b[link] < size) links[b[link]].push(link);
  }
  return new Map(
    links.map((own, player) => {
      const influence = solve(strengths.map((_, other) => (other === player ? 1 : 0)));
      const error = Math.sqrt(noise.reduce((total, row, i) => total + influence[i] * dot(row, influence), 0));
      const schedule = own.map(
        (link): Opponent => ({
          matches: field.matches[link],
          odds: oddsFor(leadOf(field, strengths, link) * (a[link] === player ? 1 : -1)),
          variance: variances[link],
        }),
      );
      const strength = strengths[player];
      const lead = strength - anchor.middle;
      schedule.push({
        matches: DEFAULT_PRIOR,
        odds: oddsFor(lead),
        variance: DEFAULT_PRIOR * matchInformation(lead),
      });
      const [below, above] = intervalShape(schedule);
      return [field.ids[player], inElo(strength, strength - below * error, strength + above * error)];
    }),
  );
}

function pointVariances(field: LadderField, strengths: Float64Array): Float64Array {
  const { a, b, size, matches, draws } = field;
  const drawn = new Float64Array(field.ids.length);
  const decisive = new Float64Array(field.ids.length);
  for (const side of [a, b]) {
    side.forEach((player, link) => {
      drawn[player] += draws[link];
      decisive[player] += matches[link] - draws[link];
    });
  }
  const doubted = drawn.map((count, player) =>
    player < size ? Math.max(0, MIN_DECISIVE - decisive[player]) / (count || 1) : 0,
  );
  return matches.map((count, link) => {
    const withoutDraws = count * matchInformation(leadOf(field, strengths, link));
    const trusted = 1 - Math.min(1, Math.max(doubted[a[link]], doubted[b[link]]));
    return withoutDraws - trusted * Math.min(withoutDraws, draws[link] / 4);
  });
}

function pointCovariance(
  field: LadderField,
  strengths: Float64Array,
  variances: Float64Array,
  middle: number,
): Matrix {
  const { a, b, size, matches, lastVariance } = field;
  const matrix = zeros(size);
  matrix.forEach((row, player) => {
    row[player] = DEFAULT_PRIOR * matchInformation(strengths[player] - middle);
  });
  const pull = matches.map((count, link) => count * matchInformation(leadOf(field, strengths, link)));
  for (let link = 0, first = 0; link < a.length; link++) {
    addLink(matrix, a[link], b[link], variances[link]);
    if (b[link] !== b[first]) first = link;
    if (b[link] < size) continue;
    for (let other = first; b[other] === b[link]; other++) {
      matrix[a[link]][a[other]] += lastVariance[b[link]] * pull[link] * pull[other];
    }
  }
  return matrix;
}
