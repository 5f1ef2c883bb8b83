import { PLAIN_RULES } from "./experts";
import { type Combiner, X, Y } from "./leans";

/** Games of imagined failure that every record starts with. */
const DOUBT = 2;
/** Evidence is close to a log likelihood ratio. Guesses this far behind the best get no say. */
const MARGIN = 2;
const PLAIN_RULE_BONUS = 1.5;

/**
 * Follows the few guesses whose records look least like luck. A record sums the turns from the guess to the truth,
 * so its length says how good the guess is, and its angle which second-guess to apply.
 *
 * @param size - How many of the leans to read.
 * @param keep - The share of each record that survives a game.
 */
export function createSelector(size: number, keep: number): Combiner {
  const recordX = new Float64Array(size);
  const recordY = new Float64Array(size);
  /** How much each guess has claimed: the sum of its squared lengths. */
  const claimed = new Float64Array(size);
  const evidence = new Float64Array(size);
  const answer = { x: 0, y: 0 };
  let mostEvidence = 0;

  return {
    guess({ x, y }) {
      const cut = mostEvidence - MARGIN;
      let sumX = 0;
      let sumY = 0;
      let total = 0;
      for (let i = 0; i < size; i++) {
        const above = evidence[i] - cut;
        if (above <= 0) continue;
        const scale = (above * above) / (claimed[i] + DOUBT);
        sumX += scale * (recordX[i] * x[i] - recordY[i] * y[i]);
        sumY += scale * (recordX[i] * y[i] + recordY[i] * x[i]);
        total += above * above;
      }
      answer.x = sumX / total;
      answer.y = sumY / total;
      return answer;
    },

    learn({ x, y }, truth) {
      const truthX = X[truth];
      const truthY = Y[truth];
      let most = 0;
      for (let i = 0; i < size; i++) {
        const guessX = x[i];
        const guessY = y[i];
        const along = recordX[i] * keep + truthX * guessX + truthY * guessY;
        const across = recordY[i] * keep + truthY * guessX - truthX * guessY;
        const total = claimed[i] * keep + guessX * guessX + guessY * guessY;
        const bonus = i < PLAIN_RULES ? PLAIN_RULE_BONUS : 0;
        const score = (along * along + across * across) / (total + DOUBT) + bonus;
        recordX[i] = along;
        recordY[i] = across;
        claimed[i] = total;
        evidence[i] = score;
        if (score > most) most = score;
      }
      mostEvidence = most;
    },
  };
}
