// Just enough of WebAssembly's binary format to write one function: https://webassembly.github.io/spec/core/binary/
// Each helper takes the code of its operands and adds its own, so that calls nest as an expression does.

/** Bytes of WebAssembly. */
export type Code = readonly number[];

/** A whole number in LEB128: seven bits a byte, lowest first. The top bit says that more follow. */
function whole(value: number): Code {
  return value < 64 ? [value] : [0x80 | (value & 0x7f), ...whole(value >> 7)];
}

const list = (items: readonly Code[]): Code => [...whole(items.length), ...items.flat()];
const sized = (code: Code): Code => [...whole(code.length), ...code];
const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));
const section = (id: number, item: Code): Code => [id, ...sized(list([item]))];
const simd = (opcode: number, ...operands: Code[]): Code => [...operands.flat(), 0xfd, ...whole(opcode)];
const access = (offset: number): Code => [0, ...whole(offset)]; // the 0 promises no alignment

/** Parameters and local variables, by number. */
export const local = {
  get: (index: number): Code => [0x20, ...whole(index)],
  set: (index: number, value: Code): Code => [...value, 0x21, ...whole(index)],
};

/** Whole numbers of 32 bits. Constants may not be negative. */
export const i32 = {
  constant: (value: number): Code => [0x41, ...whole(value)],
  add: (a: Code, b: Code): Code => [...a, ...b, 0x6a],
  lessThan: (a: Code, b: Code): Code => [...a, ...b, 0x49],
};

/** Vectors of 128 bits in memory, at `address` plus `offset` bytes. */
export const v128 = {
  load: (address: Code, offset: number): Code => [...simd(0x00, address), ...access(offset)],
  /** Four copies of the 32 bits there. */
  loadSplat: (address: Code, offset: number): Code => [...simd(0x09, address), ...access(offset)],
  store: (address: Code, offset: number, value: Code): Code => [
    ...simd(0x0b, address, value),
    ...access(offset),
  ],
};

/** Vectors of four 32-bit numbers. */
export const i32x4 = {
  add: (a: Code, b: Code): Code => simd(0xae, a, b),
  shiftRight: (a: Code, bits: number): Code => simd(0xac, a, i32.constant(bits)),
  /** Multiplies two vectors of eight 16-bit numbers, and adds the products in pairs. */
  dot: (a: Code, b: Code): Code => simd(0xba, a, b),
};

/** Vectors of eight 16-bit numbers. */
export const i16x8 = {
  zero: simd(0x10, i32.constant(0)),
  max: (a: Code, b: Code): Code => simd(0x98, a, b),
  /** Joins two vectors of 32-bit numbers. A number that does not fit becomes the nearest that does. */
  narrow: (a: Code, b: Code): Code => simd(0x85, a, b),
};

const END = 0x0b;

/** Runs `body` once, and then again for as long as `condition` holds. */
export function doWhile(body: readonly Code[], condition: Code): Code {
  return [0x03, 0x40, ...body.flat(), ...condition, 0x0d, 0, END];
}

/** How many variables of each kind a function has. They are numbered in this order, and all but parameters start at 0. */
export interface Variables {
  readonly parameters: number;
  readonly numbers: number;
  readonly vectors: number;
}

/** A module that imports `env.memory` and exports one function, `run`, which takes whole numbers and returns nothing. */
export function assemble(
  { parameters, numbers, vectors }: Variables,
  body: readonly Code[],
): Uint8Array<ArrayBuffer> {
  const [I32, V128] = [0x7f, 0x7b];
  const locals = list([
    [...whole(numbers), I32],
    [...whole(vectors), V128],
  ]);
  return Uint8Array.from([
    ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // "\0asm", version 1
    ...section(1, [0x60, ...list(Array(parameters).fill([I32])), ...list([])]), // the function's type
    ...section(2, [...name("env"), ...name("memory"), 0x02, 0, 0]), // a memory of any size
    ...section(3, [0]), // the function has that type
    ...section(7, [...name("run"), 0x00, 0]), // and is exported
    ...section(10, sized([...locals, ...body.flat(), END])),
  ]);
}
