import { type Combiner, X, Y } from "./leans";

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
