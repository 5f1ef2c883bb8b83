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

let constants: { start: Int32Array; rounds: Int32Array } | undefined;

function rotate(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

function pad(message: Uint8Array): DataView {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, message.length * 8);
  return view;
}

/** The digest of a short text (under 512 MB), as 64 hexadecimal digits. */
export function sha256(text: string): string {
  constants ??= { start: rootBits(8, 2), rounds: rootBits(64, 3) };
  const blocks = pad(new TextEncoder().encode(text));
  const hash = [...constants.start];
  const words: number[] = [];
  for (let offset = 0; offset < blocks.byteLength; offset += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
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
      const sum = h + choice + constants.rounds[round] + words[round];
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + majority) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((word, index) => {
      hash[index] = (hash[index] + word) | 0;
    });
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
