import { decided } from "../cycles";
import { DEFAULT_PRIOR, fitStrengths } from "../elo/model";
import { Z95 } from "../numeric/distributions";
import { indexResults, type Pairing } from "../results";
import { nashAverage } from "./average";

/** A player's standing against the toughest mix of the field. */
export interface NashRating {
  /** Its share of the maximum-entropy equilibrium, 0 to 1. Exact copies split one share evenly. */
  readonly weight: number;
  /** Its wins less its losses per match against that mix: from 0 (breaks even) down to -1 (always loses). */
  readonly rating: number;
}

/**
 * Nash averaging: rates each player against a mix of the field that no player beats. Unlike points and
 * Elo, it is not swayed by how many weak or similar players entered. The payoff of a pairing is its wins
 * less its losses per match. A pairing that was never played gets the payoff that Elo predicts.
 *
 * @returns A rating for each player, in the order of `players`.
 * @throws RangeError for a repeated or unknown name, a bad count or over 1,000 players.
 * @example
 * ```ts
 * import { nashRatings } from "@arena/ratings";
 *
 * const ratings = nashRatings(["ada", "bob"], [{ a: "ada", b: "bob", wins: 7, draws: 0, losses: 3 }]);
 * console.log(ratings.get("bob")); // { weight: 0, rating: -0.4 }
 * ```
 */
export function nashRatings(
  players: readonly string[],
  pairings: readonly Pairing[],
): Map<string, NashRating> {
  const field = indexResults(players, pairings);
  const size = players.length;
  const isComplete = field.links.length === (size * (size - 1)) / 2;
  const strengths = [...(isComplete ? new Float64Array(size) : fitStrengths(field, DEFAULT_PRIOR))];
  // Equal strengths differ by rounding, and the equilibrium would take that for an edge.
  const predicted = (lead: number) => (Math.abs(lead) < 1e-8 ? 0 : Math.tanh(lead / 2));
  const payoffs = strengths.map((mine) => strengths.map((theirs) => predicted(mine - theirs)));
  for (const { a, b, wins, losses, matches } of field.links) {
    payoffs[a][b] = (wins - losses) / matches;
    payoffs[b][a] = (losses - wins) / matches;
  }
  const { weights, ratings } = nashAverage(payoffs);
  return new Map(
    players.map((name) => {
      const player = field.indexOf(name);
      return [name, { weight: weights[player], rating: ratings[player] }];
    }),
  );
}

/**
 * {@link nashRatings}, if the results leave no doubt about who is in the mix. An equilibrium follows every accident
 * of the results: one lucky draw against the winner can earn a weak player half the weight.
 *
 * @returns Null unless every pair has met, each pairing within the mix is `certain` or passes the test of
 * {@link findCycles}, and each other player loses to the mix by more than luck at the 5% level.
 * @throws RangeError for a repeated or unknown name, a bad count or over 1,000 players.
 * @example
 * ```ts
 * import { supportedNashRatings } from "@arena/ratings";
 *
 * console.log(supportedNashRatings(["ada", "bob"], [{ a: "ada", b: "bob", wins: 7, draws: 0, losses: 3 }])); // null
 * ```
 */
export function supportedNashRatings(
  players: readonly string[],
  pairings: readonly Pairing[],
): Map<string, NashRating> | null {
  const { names, links } = indexResults(players, pairings);
  if (links.length < (names.length * (names.length - 1)) / 2) return null;
  const ratings = nashRatings(players, pairings);
  const luck = names.map((name) => ({ ...(ratings.get(name) as NashRating), variance: 0, step: 0 }));
  const established = new Set(decided(links));

  for (const link of links) {
    const [first, second] = [luck[link.a], luck[link.b]];
    if (link.certain) continue;
    if (first.weight > 0 && second.weight > 0) {
      if (!established.has(link)) return null;
      continue;
    }
    // What luck alone would do to the outsider's rating, if it broke even against this member of the mix.
    const [outsider, { weight }] = first.weight > 0 ? [second, first] : [first, second];
    const { count, level } = link.samples;
    outsider.variance += (weight / count) ** 2 * (count - level);
    outsider.step = Math.max(outsider.step, weight / count);
  }
  const isClear = luck.every(({ rating, variance, step }) => -rating - step >= Z95 * Math.sqrt(variance));
  return isClear ? ratings : null;
}
