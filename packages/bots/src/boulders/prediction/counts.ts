import { type Leans, nearestThrow, X, Y } from "./leans";

/** Per context: the sum of their throws (x, y), the sum of mine, and the number of visits. */
const FIELDS = 5;

/** A Markov model, which counts what each player has thrown in each of its contexts. */
export interface Model {
  /** How many contexts it has. */
  readonly size: number;
  /** The share of a context's counts that survives each visit to it. */
  readonly keep: number;
}

/** The counts of many Markov models. Set `contexts` and `origins` before each guess. */
export class Counts {
  /** Each model's present context. */
  readonly contexts: Int32Array;
  /**
   * Each model counts throws as steps from this throw. A rule such as "beat the last throw" then needs one context
   * and not three.
   */
  readonly origins: Int32Array;
  private readonly starts: Int32Array;
  private readonly keeps: Float64Array;
  private readonly cells: Float32Array;

  constructor(models: readonly Model[]) {
    this.contexts = new Int32Array(models.length);
    this.origins = new Int32Array(models.length);
    this.keeps = Float64Array.from(models, (model) => model.keep);
    this.starts = new Int32Array(models.length + 1);
    for (const [index, model] of models.entries()) this.starts[index + 1] = this.starts[index] + model.size;
    this.cells = new Float32Array(this.starts[models.length] * FIELDS);
  }

  /** Counts the throws of the game just played, in the contexts of the last guess. */
  learn(mine: number, theirs: number): void {
    const { cells, contexts, origins, starts, keeps } = this;
    for (let model = 0; model < contexts.length; model++) {
      const at = (starts[model] + contexts[model]) * FIELDS;
      const keep = keeps[model];
      const myStep = (mine + 3 - origins[model]) % 3;
      const theirStep = (theirs + 3 - origins[model]) % 3;
      cells[at] = cells[at] * keep + X[theirStep];
      cells[at + 1] = cells[at + 1] * keep + Y[theirStep];
      cells[at + 2] = cells[at + 2] * keep + X[myStep];
      cells[at + 3] = cells[at + 3] * keep + Y[myStep];
      cells[at + 4] = cells[at + 4] * keep + 1;
    }
  }

  /** Adds three guesses a model: their habit in this context, and the two ways in which they might answer mine. */
  guess(leans: Leans): void {
    const { cells, contexts, origins, starts } = this;
    const { x, y } = leans;
    let count = leans.count;
    for (let model = 0; model < contexts.length; model++) {
      const at = (starts[model] + contexts[model]) * FIELDS;
      const cos = X[origins[model]];
      const sin = Y[origins[model]];
      const scale = 1 / (cells[at + 4] + 1);
      x[count] = (cells[at] * cos - cells[at + 1] * sin) * scale;
      y[count++] = (cells[at] * sin + cells[at + 1] * cos) * scale;

      const myX = cells[at + 2] * cos - cells[at + 3] * sin;
      const myY = cells[at + 2] * sin + cells[at + 3] * cos;
      const leaning = myX * myX + myY * myY > 1e-6 ? 1 : 0;
      // Some opponents beat my likeliest throw. Others maximise wins minus losses, which is a turn of 90 degrees.
      const likeliest = nearestThrow(myX, myY);
      const bestReply = nearestThrow(-myY, myX);
      x[count] = X[likeliest] * leaning;
      y[count++] = Y[likeliest] * leaning;
      x[count] = X[bestReply] * leaning;
      y[count++] = Y[bestReply] * leaning;
    }
    leans.count = count;
  }
}
