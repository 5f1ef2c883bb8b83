import { type Combiner, type Leans, X, Y } from "./leans";

/** The chance, each game, that the opponent changes its ways. It lets a discredited guess come back. */
const CHANGE = 0.002;

/** The Bayesian average of a few guesses: each counts by how likely it made the throws that came. */
export class Average implements Combiner {
  x = 0;
  y = 0;
  private readonly beliefs: Float64Array;

  constructor(size: number) {
    this.beliefs = new Float64Array(size).fill(1 / size);
  }

  learn({ x, y }: Leans, truth: number): void {
    const { beliefs } = this;
    let total = 0;
    for (let i = 0; i < beliefs.length; i++) {
      // With a floor, so that one surprise does not end a good guess.
      beliefs[i] *= Math.max(0.05, 1 + 1.9 * (x[i] * X[truth] + y[i] * Y[truth]));
      total += beliefs[i];
    }
    for (let i = 0; i < beliefs.length; i++) {
      beliefs[i] = (beliefs[i] / total) * (1 - CHANGE) + CHANGE / beliefs.length;
    }
  }

  guess({ x, y }: Leans): void {
    const { beliefs } = this;
    this.x = this.y = 0;
    for (let i = 0; i < beliefs.length; i++) {
      this.x += beliefs[i] * x[i];
      this.y += beliefs[i] * y[i];
    }
  }
}
