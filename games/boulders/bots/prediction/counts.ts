import { addLean, addThrow, type Leans, nearestThrow, X, Y } from "./leans";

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
export function createCounts(models: readonly Model[]) {
  const contexts = new Int32Array(models.length);
  const origins = new Int32Array(models.length);
  const keeps = Float64Array.from(models, (model) => model.keep);
  const starts = new Int32Array(models.length + 1);
  for (const [index, model] of models.entries()) starts[index + 1] = starts[index] + model.size;
  const cells = new Float32Array(starts[models.length] * FIELDS);

  return {
    /** Each model's present context. */
    contexts,
    /**
     * Each model counts throws as steps from this throw. A rule such as "beat the last throw" then needs one
     * context and not three.
     */
    origins,

    /** Counts the throws of the game just played, in the contexts of the last guess. */
    learn(mine: number, theirs: number): void {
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
    },

    /** Adds three guesses a model: their habit in this context, and two ways in which they might answer mine. */
    guess(leans: Leans): void {
      for (let model = 0; model < contexts.length; model++) {
        const at = (starts[model] + contexts[model]) * FIELDS;
        const cos = X[origins[model]];
        const sin = Y[origins[model]];
        const scale = 1 / (cells[at + 4] + 1);
        const theirX = cells[at] * scale;
        const theirY = cells[at + 1] * scale;
        addLean(leans, theirX * cos - theirY * sin, theirX * sin + theirY * cos);

        const myX = cells[at + 2] * cos - cells[at + 3] * sin;
        const myY = cells[at + 2] * sin + cells[at + 3] * cos;
        const confidence = myX * myX + myY * myY > 1e-6 ? 1 : 0;
        // Some opponents beat my likeliest throw. Others maximise wins minus losses, which is a turn of 90 degrees.
        addThrow(leans, nearestThrow(myX, myY), confidence);
        addThrow(leans, nearestThrow(-myY, myX), confidence);
      }
    },
  };
}
