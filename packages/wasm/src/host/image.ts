import { concat } from "../meter/bytes";
import { PAGE_BYTES } from "../meter/meter";

/** What an image is taken of, and put back into. */
interface State {
  memory: WebAssembly.Memory;
  globals: WebAssembly.Global[];
}

/** The size of the system's pages. One that is never written to costs nothing. */
const BLOCK_BYTES = 4096;

function isBlank(words: Int32Array, start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (words[index] !== 0) return false;
  return true;
}

/**
 * A program's memory at a moment when it was not running. Its bytes are whole numbers and then memory: the pages, the
 * count of globals and of runs, each global's value, each run's start and end, and each run's content.
 */
export class Image {
  readonly pages: number;
  readonly #values: Uint32Array;
  readonly #bounds: Uint32Array;

  /** @param bytes - They must start on a multiple of 4 in their buffer. */
  constructor(readonly bytes: Uint8Array) {
    const numbers = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const [pages, globals, runs] = numbers;
    this.pages = pages;
    this.#values = numbers.subarray(3, 3 + globals);
    this.#bounds = numbers.subarray(3 + globals, 3 + globals + 2 * runs);
  }

  /** Keeps only the runs of memory that are not all zeros. */
  static of({ memory: { buffer }, globals }: State): Image {
    const bounds: number[] = [];
    const words = new Int32Array(buffer);
    for (let at = 0; at < buffer.byteLength; at += BLOCK_BYTES) {
      if (isBlank(words, at / 4, (at + BLOCK_BYTES) / 4)) continue;
      if (bounds.at(-1) === at) bounds.pop();
      else bounds.push(at);
      bounds.push(at + BLOCK_BYTES);
    }
    const counts = [buffer.byteLength / PAGE_BYTES, globals.length, bounds.length / 2];
    const header = Uint32Array.from([...counts, ...globals.map(({ value }) => value), ...bounds]);
    const runs = bounds.flatMap((at, index) =>
      index % 2 ? [] : [new Uint8Array(buffer, at, bounds[index + 1] - at)],
    );
    return new Image(concat([new Uint8Array(header.buffer), ...runs]));
  }

  /** Makes every byte of a memory of its size what it was. A new memory needs no wiping. */
  restore({ memory, globals }: State, isUsed: boolean): void {
    const target = new Uint8Array(memory.buffer);
    let from = 4 * (3 + this.#values.length + this.#bounds.length);
    let end = 0;
    for (let index = 0; index < this.#bounds.length; index += 2) {
      const start = this.#bounds[index];
      if (isUsed) target.fill(0, end, start);
      end = this.#bounds[index + 1];
      target.set(this.bytes.subarray(from, from + end - start), start);
      from += end - start;
    }
    if (isUsed) target.fill(0, end);
    for (const [index, global] of globals.entries()) global.value = this.#values[index];
  }
}
