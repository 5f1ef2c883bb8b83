import { beats, type Random } from "@arena/bot-sdk";
import { chanceOf, type Lean } from "./leans";

/** No higher position is ever needed: 1 beats everything that it would beat. */
const POSITIONS = [1, 2, 3, 4];

/**
 * Turns a prediction into a position.
 *
 * @param noise - Replies within this share of the stake of each other are chosen at random, to be harder to read.
 */
export function createReplies(random: Random, noise: number) {
  // How often each has lately beaten, and equalled, the positions above 2, which the predictor does not tell apart.
  const replies = POSITIONS.map((position) => ({
    position,
    winsHigh: beats(position, 4) ? 1 : 0,
    drawsHigh: position === 4 ? 1 : 0,
  }));
  const best = { position: 1, value: 0 };

  return {
    /**
     * The best position, and its value in points beyond what my edge makes of an average game.
     *
     * @param carry - What a draw is worth, on the same scale.
     */
    choose(prediction: Lean, stake: number, edge: number, carry: number): Readonly<typeof best> {
      const one = chanceOf(prediction, 0);
      const two = chanceOf(prediction, 1);
      const high = chanceOf(prediction, 2);
      let bestScore = -Infinity;
      for (const { position, winsHigh, drawsHigh } of replies) {
        // Of the low positions, 2 beats 1, and 3 and 4 beat 2.
        const win = high * winsHigh + (position === 1 ? 0 : position === 2 ? one : two);
        const draw = high * drawsHigh + (position === 1 ? one : position === 2 ? two : 0);
        const value = stake * (win * (1 - edge) - (1 - win - draw) * (1 + edge)) + draw * carry;
        // 3 loses to the even mix. It is for dodging a draw or beating odd positions, so it wins no ties.
        const score = value + stake * (position === 3 ? -0.01 : noise * random.next());
        if (score <= bestScore) continue;
        bestScore = score;
        best.position = position;
        best.value = value;
      }
      return best;
    },

    learn(theirPosition: number): void {
      if (theirPosition <= 2) return;
      for (const reply of replies) {
        reply.winsHigh += 0.05 * ((beats(reply.position, theirPosition) ? 1 : 0) - reply.winsHigh);
        reply.drawsHigh += 0.05 * ((reply.position === theirPosition ? 1 : 0) - reply.drawsHigh);
      }
    },
  };
}

/** How my chosen positions have fared against theirs. `keep` is the share of it that survives a decided game. */
export function createTally(keep: number) {
  let lead = 0;
  let decided = 0;
  let variance = 0;

  const tally = {
    /** Wins minus losses, in standard deviations of what luck alone would give. */
    significance: 0,
    /** My expected gain per point at stake, from 0 up. What luck could well explain is left out. */
    edge: 0,

    add(mine: number, theirs: number): void {
      if (mine === theirs) return;
      lead = lead * keep + (beats(mine, theirs) ? 1 : -1);
      decided = decided * keep + 1;
      variance = variance * keep * keep + 1;
      const luck = Math.sqrt(variance + 2);
      tally.significance = lead / luck;
      tally.edge = Math.max(0, lead - 1.5 * luck) / decided;
    },
  };
  return tally;
}
