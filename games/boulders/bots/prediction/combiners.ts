import { PLAIN_RULES } from "./experts";
import { type Lean, type Leans, X, Y } from "./leans";

/** Something that learns to turn many guesses into one. */
interface Combiner {
  /** The answer is one object, which the next call overwrites. */
  guess(leans: Leans): Lean;
  /** Learns from the throw that followed the last `guess`, given the same leans. */
  learn(leans: Leans, truth: number): void;
}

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

/** How a mixer learns. */
interface Pace {
  /** The size of a learning step at first. */
  readonly rate: number;
  /** Steps shrink towards this share of `rate`, so that the weights can settle. */
  readonly settlesTo: number;
  /** The share of each weight that survives a game. */
  readonly keep: number;
  /** Every weight's first value. */
  readonly start: number;
}

/** Logistic regression with one complex weight a guess. It finds what several guesses say together. */
export function createMixer(size: number, { rate, settlesTo, keep, start }: Pace): Combiner {
  const weightX = new Float64Array(size).fill(start);
  const weightY = new Float64Array(size);
  const answer = { x: 0, y: 0 };
  let games = 0;

  return {
    guess({ x, y }) {
      let sumX = 0;
      let sumY = 0;
      for (let i = 0; i < size; i++) {
        sumX += weightX[i] * x[i] - weightY[i] * y[i];
        sumY += weightX[i] * y[i] + weightY[i] * x[i];
      }
      // The softmax of the three throws, as odds against throw 0, and then the lean that has those odds.
      const second = Math.exp(Math.min(30, Y[1] * sumY - 1.5 * sumX));
      const third = Math.exp(Math.min(30, Y[2] * sumY - 1.5 * sumX));
      const total = 1 + second + third;
      answer.x = (1 - (second + third) / 2) / total;
      answer.y = (Y[1] * (second - third)) / total;
      return answer;
    },

    learn({ x, y }, truth) {
      const step = rate * Math.max(settlesTo, 1 / Math.sqrt(1 + games++ / 100));
      const errorX = (X[truth] - answer.x) * step;
      const errorY = (Y[truth] - answer.y) * step;
      for (let i = 0; i < size; i++) {
        const guessX = x[i];
        const guessY = y[i];
        weightX[i] = weightX[i] * keep + errorX * guessX + errorY * guessY;
        weightY[i] = weightY[i] * keep + errorY * guessX - errorX * guessY;
      }
    },
  };
}

/** The chance, each game, that the opponent changes its ways. It lets a discredited guess come back. */
const CHANGE = 0.002;

/** The Bayesian average of a few guesses: each counts by how likely it made the throws that came. */
export function createAverage(size: number): Combiner {
  const beliefs = new Float64Array(size).fill(1 / size);
  const answer = { x: 0, y: 0 };

  return {
    guess({ x, y }) {
      answer.x = answer.y = 0;
      for (let i = 0; i < size; i++) {
        answer.x += beliefs[i] * x[i];
        answer.y += beliefs[i] * y[i];
      }
      return answer;
    },

    learn({ x, y }, truth) {
      let total = 0;
      for (let i = 0; i < size; i++) {
        // With a floor, so that one surprise does not end a good guess.
        beliefs[i] *= Math.max(0.05, 1 + 1.9 * (x[i] * X[truth] + y[i] * Y[truth]));
        total += beliefs[i];
      }
      for (let i = 0; i < size; i++) beliefs[i] = (beliefs[i] / total) * (1 - CHANGE) + CHANGE / size;
    },
  };
}
