import { matchInformation } from "../elo/model";
import { dot, median, sum } from "../numeric/linear";
import type { IndexedLadder } from "./results";

// Results give only differences, so something must hold the scale. House bots cannot: where they win or lose
// everything, each further match moves their ratings, and would move everyone's. Retired players can, once they have
// played a good part of the matches. Until then the luck of a few would swing the ladder, so its average is held too.

/** Retired players hold the scale alone when they have this much of the evidence that active players have. */
const ENOUGH_RETIRED = 0.2;

/** What holds a ladder's scale in place, besides its retired players. */
export interface Anchor {
  /** The strength of the prior's imaginary opponent. */
  readonly middle: number;
  /** The fit keeps the active players' average, by these weights, at `level`. */
  readonly weights: Float64Array;
  readonly level: number;
  /** How firmly it does: 0 where retired players hold the scale alone. */
  readonly stiffness: number;
}

/** Chooses the anchor from the last strengths. With none, the players average `start`. */
export function anchorOf(field: IndexedLadder, start: number): Anchor {
  const { a, b, size, last, matches } = field;
  const isFirst = last.every(Number.isNaN);
  const middle = isFirst ? start : middleOf(field);
  const guess = last.map((strength) => (Number.isNaN(strength) ? middle : strength));
  const evidence = new Float64Array(last.length);
  for (let link = 0; link < a.length; link++) {
    const information = matches[link] * matchInformation(guess[a[link]] - guess[b[link]]);
    evidence[a[link]] += information;
    evidence[b[link]] += information;
  }
  // Squared, so that a newcomer finding its level hardly moves the others.
  const shares = evidence
    .slice(0, size)
    .map((own, i) => (isFirst ? 1 : Number.isNaN(last[i]) ? 0 : own ** 2));
  const total = sum(shares);
  const weights = shares.map((share) => share / (total || 1));
  const ofActive = sum(evidence.subarray(0, size));
  const stiffness = sum(evidence.subarray(size)) > ENOUGH_RETIRED * ofActive ? 0 : 1e4 * (1 + ofActive);
  return { middle, weights, level: dot(weights, guess), stiffness };
}

/**
 * The prior pulls each newcomer a little, and retiring makes that permanent. It must therefore pull as many up as
 * down, towards the median of those who come and go. Two votes go to a reference that stays put, or else a lone
 * player who won everything would follow its own rating upwards.
 */
function middleOf({ size, last, house }: IndexedLadder): number {
  const rated = (wanted: (player: number) => boolean) =>
    last.filter((strength, player) => !Number.isNaN(strength) && wanted(player));
  const ofHouse = rated((player) => house[player]);
  const reference = median(ofHouse.length > 0 ? ofHouse : rated(() => true));
  return median(Float64Array.of(reference, reference, ...rated((player) => player < size && !house[player])));
}
