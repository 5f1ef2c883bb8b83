import { decided } from "../decided";
import { Z95 } from "../numeric/distributions";
import { indexResults, type Pairing } from "../results";
import { type NashRating, nashRatings } from "./ratings";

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
