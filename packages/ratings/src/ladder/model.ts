import { addLink, DEFAULT_PRIOR, matchInformation, type Posterior, stepLimit } from "../elo/model";
import { expectedScore } from "../elo/scale";
import { addScaled, dot, median, sum, zeros } from "../numeric/linear";
import type { IndexedLadder } from "./results";

// Results give only differences, so something must hold the scale. House bots cannot: where they win or lose
// everything, each further match moves their ratings, and would move everyone's. Retired players can, once they have
// played a good part of the matches. Until then the luck of a few would swing the ladder, so its average is held too.

/** Retired players hold the scale alone when they have this much of the evidence that active players have. */
const ENOUGH_RETIRED = 0.2;

/** What holds a ladder's scale in place, besides its retired players. */
interface Anchor {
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

/** How far a link's `a` is ahead of its `b`, which has its last strength if it is retired. */
export function leadOf({ a, b, size, last }: IndexedLadder, strengths: Float64Array, link: number): number {
  return strengths[a[link]] - (b[link] < size ? strengths[b[link]] : last[b[link]]);
}

/** The model of `elo/model.ts`, with opponents of fixed strength and an anchor. */
export function ladderPosterior(field: IndexedLadder, anchor: Anchor): Posterior {
  const { a, b, size, matches, points } = field;
  const { middle, weights, level, stiffness } = anchor;
  return {
    gradient(strengths) {
      const slope = strengths.map((strength) => DEFAULT_PRIOR * (0.5 - expectedScore(strength - middle)));
      addScaled(slope, stiffness * (level - dot(weights, strengths)), weights);
      for (let link = 0; link < a.length; link++) {
        const surplus = points[link] - matches[link] * expectedScore(leadOf(field, strengths, link));
        slope[a[link]] += surplus;
        if (b[link] < size) slope[b[link]] -= surplus;
      }
      return slope;
    },
    information(strengths) {
      const matrix = zeros(size);
      matrix.forEach((row, player) => {
        addScaled(row, stiffness * weights[player], weights);
        row[player] += DEFAULT_PRIOR * matchInformation(strengths[player] - middle);
      });
      for (let link = 0; link < a.length; link++) {
        addLink(matrix, a[link], b[link], matches[link] * matchInformation(leadOf(field, strengths, link)));
      }
      return matrix;
    },
    trustedLength(strengths, step) {
      let length = strengths.reduce((least, own, i) => Math.min(least, stepLimit(own - middle, step[i])), 1);
      for (let link = 0; link < a.length; link++) {
        const change = step[a[link]] - (b[link] < size ? step[b[link]] : 0);
        length = Math.min(length, stepLimit(leadOf(field, strengths, link), change));
      }
      return length;
    },
  };
}
