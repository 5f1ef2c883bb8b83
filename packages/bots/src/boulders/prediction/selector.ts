import { PLAIN_RULES } from "./experts";
import { type Combiner, type Leans, X, Y } from "./leans";

/** Games of imagined failure that every record starts with. */
const DOUBT = 2;
/** Evidence is close to a log likelihood ratio. Guesses this far behind the best get no say. */
const MARGIN = 2;
const PLAIN_RULE_BONUS = 1.5;

/**
 * Follows the few guesses whose records look least like luck. A record sums the turns from the guess to the truth,
 * so its length says how good the guess is, and its angle which second-guess to apply.
 */
export class Selector implements Combiner {
  x = 0;
  y = 0;
  private readonly recordX: Float64Array;
  private readonly recordY: Float64Array;
  /** How much each guess has claimed: the sum of its squared lengths. */
  private readonly claimed: Float64Array;
  private readonly evidence: Float64Array;
  private best = 0;

  /**
   * @param size - How many of the leans to read.
   * @param keep - The share of each record that survives a game.
   */
  constructor(
    private readonly size: number,
    private readonly keep: number,
  ) {
    this.recordX = new Float64Array(size);
    this.recordY = new Float64Array(size);
    this.claimed = new Float64Array(size);
    this.evidence = new Float64Array(size);
  }

  learn({ x, y }: Leans, truth: number): void {
    const { recordX, recordY, claimed, evidence, keep, size } = this;
    const truthX = X[truth];
    const truthY = Y[truth];
    let best = 0;
    for (let i = 0; i < size; i++) {
      const guessX = x[i];
      const guessY = y[i];
      const along = recordX[i] * keep + truthX * guessX + truthY * guessY;
      const across = recordY[i] * keep + truthY * guessX - truthX * guessY;
      const total = claimed[i] * keep + guessX * guessX + guessY * guessY;
      const score =
        (along * along + across * across) / (total + DOUBT) + (i < PLAIN_RULES ? PLAIN_RULE_BONUS : 0);
      recordX[i] = along;
      recordY[i] = across;
      claimed[i] = total;
      evidence[i] = score;
      if (score > best) best = score;
    }
    this.best = best;
  }

  guess({ x, y }: Leans): void {
    const { recordX, recordY, claimed, evidence, size } = this;
    const cut = this.best - MARGIN;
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
    this.x = sumX / total;
    this.y = sumY / total;
  }
}
