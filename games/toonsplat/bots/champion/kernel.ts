// One layer of the network for one square, in WebAssembly, which can multiply eight numbers at once. All its
// numbers are whole, so every machine gets the same result.
import { CHANNELS, MOVES } from "../network/shape";
import { assemble, type Code, doWhile, i16x8, i32, i32x4, local, v128 } from "./assembler";

/** A weight is stored as a whole number of 16 bits: its value times 2 to this power. */
export const WEIGHT_BITS = 9;

/** The bytes of one square: 16 bits for each channel. */
export const SQUARE_BYTES = 2 * CHANNELS;

/** The bytes of a layer's biases, 32 bits each. Its weights follow them, in the order of {@link weightIndex}. */
export const BIAS_BYTES = 4 * CHANNELS;

/** The bytes of a layer's biases and weights. */
export const LAYER_BYTES = BIAS_BYTES + 2 * MOVES.length * CHANNELS * CHANNELS;

/** Where a weight goes among its layer's. The kernel reads them from first to last, for two inputs at a time. */
export function weightIndex(neighbour: number, input: number, output: number): number {
  return (((neighbour * CHANNELS + input) >> 1) * CHANNELS + output) * 2 + (input & 1);
}

/** Its arguments are addresses in memory: the five squares to read, the layer, and the square to write. */
export type Kernel = (...addresses: [number, number, number, number, number, number, number]) => void;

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
export function compileKernel(memory: WebAssembly.Memory): Kernel {
  const bytes = assemble({ parameters: 7, numbers: 1, vectors: 1 + SUMS.length }, [
    ...SUMS.map((sum, index) => set(sum, v128.load(get(LAYER), index * VECTOR_BYTES))),
    ...MOVES.flatMap((_, neighbour) => addNeighbour(neighbour)),
    ...storeSums(),
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } }).exports.run as Kernel;
}
