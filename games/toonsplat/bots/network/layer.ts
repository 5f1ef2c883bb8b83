import { CHANNELS, type LayerWeights, MOVES } from "./weights";

const INPUTS = MOVES.length * CHANNELS;

// About half of all inputs are 0, so a layer first lists the others. These are reused by every call.
const inputs = new Float64Array(INPUTS);
const rows = new Int32Array(INPUTS);

/** Weighted sums of the channels of a square and its four neighbours. */
export class Layer {
  constructor(private readonly learnt: LayerWeights) {}

  /** Writes the sums for the square (x, y) into `out`, from index `start`. Off the board, channels are 0. */
  apply(channels: Float64Array, size: number, x: number, y: number, out: Float64Array, start: number): void {
    const { weights, biases } = this.learnt;
    const outputs = biases.length;
    let count = 0;
    for (let move = 0; move < MOVES.length; move++) {
      const nextX = x + MOVES[move].x;
      const nextY = y + MOVES[move].y;
      if (nextX < 0 || nextX >= size || nextY < 0 || nextY >= size) continue;
      const first = (nextY * size + nextX) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        const input = channels[first + channel];
        inputs[count] = input;
        rows[count] = (move * CHANNELS + channel) * outputs;
        count += +(input > 0);
      }
    }
    // Eight sums at a time stay in the processor's registers.
    for (let column = 0; column < outputs; column += 8) {
      let a = biases[column];
      let b = biases[column + 1];
      let c = biases[column + 2];
      let d = biases[column + 3];
      let e = biases[column + 4];
      let f = biases[column + 5];
      let g = biases[column + 6];
      let h = biases[column + 7];
      for (let index = 0; index < count; index++) {
        const input = inputs[index];
        // The mask changes nothing, but tells the compiler that the additions below cannot overflow.
        const at = (rows[index] + column) & 0xffff;
        a += input * weights[at];
        b += input * weights[at + 1];
        c += input * weights[at + 2];
        d += input * weights[at + 3];
        e += input * weights[at + 4];
        f += input * weights[at + 5];
        g += input * weights[at + 6];
        h += input * weights[at + 7];
      }
      out[start + column] = a;
      out[start + column + 1] = b;
      out[start + column + 2] = c;
      out[start + column + 3] = d;
      out[start + column + 4] = e;
      out[start + column + 5] = f;
      out[start + column + 6] = g;
      out[start + column + 7] = h;
    }
  }
}

/** `Math.max(0, value)`, without a branch for the processor to guess. */
export function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/** Passes a board's channels through residual layers, in place. Each adds its sums, and turns what is negative to 0. */
export function runLayers(layers: readonly LayerWeights[], channels: Float64Array, size: number): void {
  const changes = new Float64Array(channels.length);
  for (const weights of layers) {
    const layer = new Layer(weights);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) layer.apply(channels, size, x, y, changes, (y * size + x) * CHANNELS);
    }
    for (let i = 0; i < channels.length; i++) channels[i] = positivePart(channels[i] + changes[i]);
  }
}
