import { type EloEstimate, type Ladder, type LadderPairing, ladderRatings } from "@arena/ratings";

/** What {@link fitLadder} needs. The players are versions, and `last` is unrounded. */
interface FitInput extends Required<Pick<Ladder, "active" | "house" | "last">> {
  /** Every pair of which at least one is active, in any order. */
  results: readonly LadderPairing[];
}

/** The weakest house bot lies far below the average, and a negative rating looks like a mistake. */
const START_ELO = 2000;
const SETTLED_MATCHES = 20;

/**
 * Rates each active version that has a usable result. Store all of them together, for the next call's `last`.
 *
 * The house bots average 2000 until an entrant plays; without them, the first versions do. From then on each fit
 * continues the scale of the last ratings, so a house bot's rating can still move as it is measured better.
 */
export function fitLadder({ active, house, last, results }: FitInput): Map<number, EloEstimate> {
  const isHouse = (version: number) => house.includes(version);
  const onlyHouse = results.every(({ a, b }) => isHouse(a) && isHouse(b)) && [...last.keys()].every(isHouse);
  const scale = onlyHouse ? new Map() : last;
  return ladderRatings({ active, house, last: scale, pairings: results, start: START_ELO });
}

/** Whether a version has played too few matches for its rating to say much. */
export function isProvisional(matches: number): boolean {
  return matches < SETTLED_MATCHES;
}
