import { type Combiner, X, Y } from "./leans";

/** How a mixer learns. */
export interface Pace {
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
