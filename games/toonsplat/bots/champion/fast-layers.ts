import { CHANNELS, LARGEST_SIZE, type LayerWeights, MOVES, STAY } from "../network/weights";
import { assemble, type Code, doWhile, i16x8, i32, i32x4, local, v128 } from "./assembler";

// One layer of the network for one square, in WebAssembly, which can multiply eight numbers at once. All its
// numbers are whole, so every machine gets the same result.

/** A weight is stored as a whole number of 16 bits: its value times 2 to this power. */
const WEIGHT_BITS = 9;

/** The bytes of one square: 16 bits for each channel. */
const SQUARE_BYTES = 2 * CHANNELS;

/** The bytes of a layer's biases, 32 bits each. Its weights follow them, in the order of {@link weightIndex}. */
const BIAS_BYTES = 4 * CHANNELS;

/** The bytes of a layer's biases and weights. */
const LAYER_BYTES = BIAS_BYTES + 2 * MOVES.length * CHANNELS * CHANNELS;

/** Where a weight goes among its layer's. The kernel reads them from first to last, for two inputs at a time. */
function weightIndex(neighbour: number, input: number, output: number): number {
  return (((neighbour * CHANNELS + input) >> 1) * CHANNELS + output) * 2 + (input & 1);
}

/** Its arguments are addresses in memory: the five squares to read, the layer, and the square to write. */
type Kernel = (...addresses: [number, number, number, number, number, number, number]) => void;

// The function's variables. Parameters 0 to 4 are the squares to read.
const [LAYER, OUT, END, PAIR, FIRST_SUM] = [5, 6, 7, 8, 9];
/** Each sum is a vector of four outputs. */
const SUMS = Array.from({ length: CHANNELS / 4 }, (_, index) => FIRST_SUM + index);
const VECTOR_BYTES = 16;

const { get, set } = local;
const advance = (variable: number, bytes: number) =>
  set(variable, i32.add(get(variable), i32.constant(bytes)));

/** Adds what one neighbour gives to each output, two channels at a time. A longer loop would run out of registers. */
function addNeighbour(neighbour: number): Code[] {
  const weights = (index: number) => v128.load(get(LAYER), BIAS_BYTES + index * VECTOR_BYTES);
  const addPair = [
    set(PAIR, v128.loadSplat(get(neighbour), 0)),
    ...SUMS.map((sum, index) => set(sum, i32x4.add(get(sum), i32x4.dot(get(PAIR), weights(index))))),
    advance(neighbour, 4),
    advance(LAYER, SUMS.length * VECTOR_BYTES),
  ];
  return [
    set(END, i32.add(get(neighbour), i32.constant(SQUARE_BYTES))),
    doWhile(addPair, i32.lessThan(get(neighbour), get(END))),
  ];
}

/** Writes the sums in the channels' own scale, with 0 for the negative ones. */
function storeSums(): Code[] {
  const scaled = (index: number) => i32x4.shiftRight(get(SUMS[index]), WEIGHT_BITS);
  return Array.from({ length: SUMS.length / 2 }, (_, index) => {
    const eight = i16x8.narrow(scaled(2 * index), scaled(2 * index + 1));
    return v128.store(get(OUT), index * VECTOR_BYTES, i16x8.max(eight, i16x8.zero));
  });
}

/** Compiles the kernel to work in `memory`. */
function compileKernel(memory: WebAssembly.Memory): Kernel {
  const bytes = assemble({ parameters: 7, numbers: 1, vectors: 1 + SUMS.length }, [
    ...SUMS.map((sum, index) => set(sum, v128.load(get(LAYER), index * VECTOR_BYTES))),
    ...MOVES.flatMap((_, neighbour) => addNeighbour(neighbour)),
    ...storeSums(),
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } }).exports.run as Kernel;
}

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
