// SHA-256 as in FIPS 180-4. It is written out because seeds are derived synchronously and in browsers,
// where Web Crypto is asynchronous and `node:crypto` is missing.

/** The first 32 bits after the point of the `degree`-th root of each of the first `count` primes. */
function rootBits(count: number, degree: 2 | 3): Int32Array {
  const primes: number[] = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((prime) => n % prime !== 0)) primes.push(n);
  return Int32Array.from(
    primes,
    (prime) => ((degree === 2 ? Math.sqrt(prime) : Math.cbrt(prime)) % 1) * 2 ** 32,
  );
}

let constants: { start: Int32Array; rounds: Int32Array; words: Int32Array } | undefined;

function rotate(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

/** Making a buffer for each text would take longer than hashing it. */
let bytes = new Uint8Array(0);
let blocks = new DataView(bytes.buffer);
let encoder: TextEncoder | undefined;

/** Puts the text into `blocks`, padded to a whole number of them, and gives their length. */
function pad(text: string): number {
  if (bytes.length < 3 * text.length + 72) {
    bytes = new Uint8Array(3 * text.length + 72);
    blocks = new DataView(bytes.buffer);
  }
  encoder ??= new TextEncoder();
  const { written } = encoder.encodeInto(text, bytes);
  const length = Math.ceil((written + 9) / 64) * 64;
  bytes.fill(0, written, length)[written] = 0x80;
  blocks.setUint32(length - 4, written * 8);
  return length;
}

/** The digest of a short text (under 512 MB), as eight signed 32-bit words. */
export function sha256(text: string): Int32Array {
  constants ??= { start: rootBits(8, 2), rounds: rootBits(64, 3), words: new Int32Array(64) };
  const { start, rounds, words } = constants;
  const length = pad(text);
  const hash = start.slice();
  for (let offset = 0; offset < length; offset += 64) {
    let { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h } = hash;
    for (let round = 0; round < 64; round++) {
      if (round < 16) words[round] = blocks.getInt32(offset + 4 * round);
      else {
        const early = words[round - 15];
        const late = words[round - 2];
        const mixedEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
        const mixedLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
        words[round] = (words[round - 16] + mixedEarly + words[round - 7] + mixedLate) | 0;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + rounds[round] + words[round];
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + majority) | 0;
    }
    const ends = [a, b, c, d, e, f, g, h];
    for (let index = 0; index < 8; index++) hash[index] += ends[index];
  }
  return hash;
}
