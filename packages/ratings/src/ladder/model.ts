import { addLink, DEFAULT_PRIOR, matchInformation, type Posterior, stepLimit } from "../elo/model";
import { expectedScore } from "../elo/scale";
import { addScaled, dot, zeros } from "../numeric/linear";
import type { Anchor } from "./anchor";
import type { IndexedLadder } from "./results";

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
