import { graphOf, reach } from "../graph";
import { factorizeSymmetric, sum } from "../numeric/linear";
import { type IndexedResults, indexResults, type Pairing, refuse } from "../results";
import { intervalShape, oddsFor, priorOpponent } from "./interval";
import {
  DEFAULT_PRIOR,
  discountRepeats,
  fitStrengths,
  information,
  matchInformation,
  pointVariances,
} from "./model";
import { type EloEstimate, inElo } from "./scale";

/** Options of {@link eloRatings}. */
export interface EloOptions {
  /**
   * How many imaginary draws each player has against a middling opponent: 0, or 0.001 to 1000. They keep
   * sweeps and disconnected fields finite. With 0 the fit is plain maximum likelihood, and results that
   * have no finite fit are refused.
   * @defaultValue 0.5
   */
  readonly prior?: number;
}

/**
 * Bradley-Terry ratings on the Elo scale, averaging zero, each with a 95% interval that allows for draws.
 * If every pair has played equally often, they are in the order of the points.
 * Any pairings may be missing. Groups that never met are placed by the prior, with wide intervals.
 *
 * @returns A rating for each player, in the order of `players`.
 * @throws RangeError for a repeated or unknown name, a bad count or over 1,000 players.
 * @example
 * ```ts
 * import { eloRatings } from "@arena/ratings";
 *
 * const ratings = eloRatings(["ada", "bob"], [{ a: "ada", b: "bob", wins: 14, draws: 2, losses: 4 }]);
 * console.log(ratings.get("ada")); // { elo, low, high }
 * ```
 */
export function eloRatings(
  players: readonly string[],
  pairings: readonly Pairing[],
  { prior = DEFAULT_PRIOR }: EloOptions = {},
): Map<string, EloEstimate> {
  if (prior !== 0 && !(prior >= 0.001 && prior <= 1000)) refuse("prior", "0, or 0.001 to 1000", prior);
  const field = discountRepeats(indexResults(players, pairings));
  if (players.length < 2) return new Map(players.map((name) => [name, inElo(0, 0, 0)]));
  if (prior === 0) checkFitExists(field);

  const strengths = fitStrengths(field, prior);
  const mean = sum(strengths) / strengths.length;
  const variances = pointVariances(field, strengths);
  const errors = standardErrors(field, strengths, variances, prior);
  const schedules = field.names.map((_, player) => [priorOpponent(prior, strengths[player])]);
  field.links.forEach(({ a, b, matches }, index) => {
    const odds = oddsFor(strengths[a] - strengths[b]);
    schedules[a].push({ matches, odds, variance: variances[index] });
    schedules[b].push({ matches, odds: 1 / odds, variance: variances[index] });
  });

  return new Map(
    players.map((name) => {
      const player = field.indexOf(name);
      const strength = strengths[player] - mean;
      const [below, above] = intervalShape(schedules[player]);
      return [name, inElo(strength, strength - below * errors[player], strength + above * errors[player])];
    }),
  );
}

/** The sandwich estimate for each strength less the mean. The plain inverse information ignores draws. */
function standardErrors(
  field: IndexedResults,
  strengths: Float64Array,
  variances: Float64Array,
  prior: number,
) {
  const solve = factorizeSymmetric(information(field, strengths, prior));
  const firsts = Int32Array.from(field.links, (link) => link.a);
  const seconds = Int32Array.from(field.links, (link) => link.b);
  const priorVariances = strengths.map((strength) => prior * matchInformation(strength));
  return strengths.map((_, player) => {
    const contrast = new Float64Array(strengths.length).fill(-1 / strengths.length);
    contrast[player] += 1;
    // How far this rating moves for each extra point that each player takes.
    const influence = solve(contrast);
    let variance = 0;
    for (let i = 0; i < influence.length; i++) variance += priorVariances[i] * influence[i] ** 2;
    for (let i = 0; i < variances.length; i++) {
      variance += variances[i] * (influence[firsts[i]] - influence[seconds[i]]) ** 2;
    }
    return Math.sqrt(variance);
  });
}

/** Maximum likelihood is finite only if a chain of points taken leads from every player to every other. */
function checkFitExists({ names, links }: IndexedResults): void {
  const tookPoints: [number, number][] = [];
  for (const { a, b, wins, draws, losses } of links) {
    if (wins + draws > 0) tookPoints.push([a, b]);
    if (losses + draws > 0) tookPoints.push([b, a]);
  }
  for (const arrows of [tookPoints, tookPoints.map(([from, to]) => [to, from] as const)]) {
    const reached = reach(graphOf(names.length, arrows), 0);
    const apart = names.find((_, player) => player > 0 && !reached.has(player));
    if (apart === undefined) continue;
    throw new RangeError(
      `prior: with 0, the gap between ${JSON.stringify(names[0])} and ${JSON.stringify(apart)} has no finite ` +
        "estimate, because a sweep or a missing pairing divides the field. Use a prior above 0.",
    );
  }
}
