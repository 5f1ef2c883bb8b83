import { type Combiner, type Leans, X, Y } from "./leans";

/** How a {@link Mixer} learns. */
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
export class Mixer implements Combiner {
  x = 0;
  y = 0;
  private readonly weightX: Float64Array;
  private readonly weightY: Float64Array;
  private games = 0;

  constructor(
    private readonly size: number,
    private readonly pace: Pace,
  ) {
    this.weightX = new Float64Array(size).fill(pace.start);
    this.weightY = new Float64Array(size);
  }

  learn({ x, y }: Leans, truth: number): void {
    const { weightX, weightY, size } = this;
    const { rate, settlesTo, keep } = this.pace;
    const step = rate * Math.max(settlesTo, 1 / Math.sqrt(1 + this.games++ / 100));
    const errorX = (X[truth] - this.x) * step;
    const errorY = (Y[truth] - this.y) * step;
    for (let i = 0; i < size; i++) {
      const guessX = x[i];
      const guessY = y[i];
      weightX[i] = weightX[i] * keep + errorX * guessX + errorY * guessY;
      weightY[i] = weightY[i] * keep + errorY * guessX - errorX * guessY;
    }
  }

  guess({ x, y }: Leans): void {
    const { weightX, weightY, size } = this;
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
    this.x = (1 - (second + third) / 2) / total;
    this.y = (Y[1] * (second - third)) / total;
  }
}
