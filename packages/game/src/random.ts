const TWO_TO_32 = 2 ** 32;

/**
 * A seeded random generator. Equal seeds give equal numbers on every machine, and in the C++ and Python kits.
 *
 * The algorithm is sfc32. It needs only 32-bit arithmetic, where a 64-bit generator would need slow BigInts.
 * It is not fit for cryptography.
 *
 * @example
 * ```ts
 * import { Random } from "@arena/game";
 *
 * const random = new Random(7);
 * random.pick([1, 2, 4]);
 * ```
 */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  /**
   * @param seed - A whole number from 0 to 2^53 - 1, or any text, in which digits count as their number. The kits take
   * only numbers.
   */
  constructor(seed: number | string) {
    const number = Number(seed);
    this.#b = number | 0;
    this.#c = (number / TWO_TO_32) | 0;
    for (const letter of typeof seed === "string" && !Number.isFinite(number) ? seed : "") {
      this.#b ^= letter.codePointAt(0) ?? 0;
      this.next();
    }
    // Nearby seeds start in nearby states; these rounds part them.
    for (let round = 0; round < 12; round++) this.next();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return (result >>> 0) / TWO_TO_32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of the items, each as likely as the others. Throws if there are none. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError("cannot pick from an empty list");
    return items[this.int(items.length)];
  }

  /** A copy of the items in a random order. */
  shuffled<T>(items: Iterable<T>): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [copy[last], copy[other]] = [copy[other], copy[last]];
    }
    return copy;
  }
}
