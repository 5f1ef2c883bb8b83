import { CHANNELS, LARGEST_SIZE, MOVES, STAY } from "../network/shape";
import type { LayerWeights } from "../network/weights";
import {
  BIAS_BYTES,
  compileKernel,
  type Kernel,
  LAYER_BYTES,
  SQUARE_BYTES,
  WEIGHT_BITS,
  weightIndex,
} from "./kernel";

/** A channel is stored as a whole number of 16 bits: its value times this, as in training. */
const CHANNEL_UNIT = 2048;
const WEIGHT_UNIT = 2 ** WEIGHT_BITS;

// Memory holds a square of zeros that stands for all those off the board, two boards, and then the layers.
const OFF_BOARD = 0;
const BOARD_BYTES = LARGEST_SIZE ** 2 * SQUARE_BYTES;
const BOARDS = [SQUARE_BYTES, SQUARE_BYTES + BOARD_BYTES];
const FIRST_LAYER = SQUARE_BYTES + 2 * BOARD_BYTES;
const PAGE_BYTES = 65_536;

/** Runs a network's layers over the board in WebAssembly. Nearly all of the champion's time goes here. */
export class FastLayers {
  private readonly kernel: Kernel;
  private readonly shorts: Int16Array;

  /**
   * @param residual - Layers whose result is added to the channels.
   * @param plain - Layers after those, whose result replaces the channels.
   */
  constructor(
    private readonly residual: readonly LayerWeights[],
    private readonly plain: readonly LayerWeights[] = [],
  ) {
    const layers = [...residual, ...plain];
    const initial = Math.ceil((FIRST_LAYER + layers.length * LAYER_BYTES) / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial });
    this.kernel = compileKernel(memory);
    this.shorts = new Int16Array(memory.buffer);
    layers.forEach((layer, index) => {
      store(layer, index < residual.length, memory.buffer, FIRST_LAYER + index * LAYER_BYTES);
    });
  }

  /** Passes a board's channels through all the layers, in place. It keeps nothing between calls. */
  run(channels: Float64Array, size: number): void {
    const { kernel, shorts } = this;
    const rowBytes = size * SQUARE_BYTES;
    let [from, to] = BOARDS;
    for (let i = 0, at = from / 2; i < channels.length; i++) {
      shorts[at + i] = (channels[i] * CHANNEL_UNIT + 0.5) | 0;
    }
    for (let index = 0; index < this.residual.length + this.plain.length; index++) {
      const layer = FIRST_LAYER + index * LAYER_BYTES;
      for (let y = 0, here = from; y < size; y++) {
        for (let x = 0; x < size; x++, here += SQUARE_BYTES) {
          const right = x + 1 < size ? here + SQUARE_BYTES : OFF_BOARD;
          const down = y + 1 < size ? here + rowBytes : OFF_BOARD;
          const left = x > 0 ? here - SQUARE_BYTES : OFF_BOARD;
          const up = y > 0 ? here - rowBytes : OFF_BOARD;
          kernel(right, down, left, up, here, layer, here - from + to);
        }
      }
      [from, to] = [to, from];
    }
    for (let i = 0, at = from / 2; i < channels.length; i++)
      channels[i] = shorts[at + i] * (1 / CHANNEL_UNIT);
  }
}

/** Writes a layer where the kernel will read it. */
function store(
  { weights, biases }: LayerWeights,
  residual: boolean,
  memory: ArrayBuffer,
  address: number,
): void {
  // The extra half makes the kernel round to the nearest number.
  const wholeBiases = biases.map((bias) => (bias * CHANNEL_UNIT + 0.5) * WEIGHT_UNIT);
  new Int32Array(memory, address).set(wholeBiases);
  const stored = new Int16Array(memory, address + BIAS_BYTES);
  for (let neighbour = 0, read = 0; neighbour < MOVES.length; neighbour++) {
    for (let input = 0; input < CHANNELS; input++) {
      for (let output = 0; output < CHANNELS; output++) {
        // To add the result to a channel is to give that channel 1 more weight in its own sum.
        const kept = +(residual && neighbour === STAY && input === output);
        stored[weightIndex(neighbour, input, output)] = (weights[read++] + kept) * WEIGHT_UNIT;
      }
    }
  }
}
