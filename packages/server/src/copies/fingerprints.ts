// Hashes every run of tokens. Names are hashed by where they last stood in the run (Baker's parameterised matching), so
// renaming changes nothing, and yet `a = a + b` is not `a = b + c`.

import { hashText } from "@arena/support/text";
import { NAME, type Token } from "./tokens";

/** The shortest run of tokens that counts as shared. It is about two lines. */
export const RUN = 14;
/** Of this many runs in a row, at least one is a fingerprint. */
const WINDOW = 4;
/** A run with fewer kinds of token is a list or a table, and looks like any other. */
const FEWEST_KINDS = 4;

/** All that comparing needs of an entry's code. */
export interface Code {
  /** The hash of the run that starts at each token. It is odd if the run is varied enough to tell by. */
  runs: Uint32Array;
  /** For each token, 1 if it is its author's own, and 0 in a table, or where the starter or the kit has the passage. */
  isOwn: Uint8Array;
  ownTokens: number;
}

export const isTelling = (hash: number): boolean => (hash & 1) === 1;

export function hashRuns(tokens: readonly Token[]): Uint32Array {
  const lastPlaces = new Map<string, number>();
  const kinds = new Int32Array(tokens.length);
  /** For each token, how far back the same name is, and the same kind. */
  const [toName, toKind] = [kinds.slice(), kinds.slice()];
  function distanceTo(key: string, place: number): number {
    const distance = place - (lastPlaces.get(key) ?? -RUN);
    lastPlaces.set(key, place);
    return distance;
  }
  for (const [place, { kind, text }] of tokens.entries()) {
    kinds[place] = hashText(kind);
    toKind[place] = distanceTo(kind, place);
    if (kind === NAME) toName[place] = distanceTo(text, place);
  }

  return new Uint32Array(Math.max(0, tokens.length - RUN + 1)).map((_, start) => {
    let [hash, variety] = [0, 0];
    for (let offset = 0; offset < RUN; offset++) {
      const place = start + offset;
      hash = Math.imul(hash ^ (kinds[place] + (toName[place] <= offset ? toName[place] : 0)), 0x9e3779b1);
      hash ^= hash >>> 15;
      if (toKind[place] > offset) variety++;
    }
    return variety >= FEWEST_KINDS ? hash | 1 : hash & ~1;
  });
}

/** @param given - The hashes of the runs of the starters and the kits. */
export function readCode(tokens: readonly Token[], given: ReadonlySet<number>): Code {
  const runs = hashRuns(tokens);
  const isOwn = new Uint8Array(tokens.length);
  for (const [start, hash] of runs.entries()) if (isTelling(hash)) isOwn.fill(1, start, start + RUN);
  for (const [start, hash] of runs.entries()) if (given.has(hash)) isOwn.fill(0, start, start + RUN);
  return { runs, isOwn, ownTokens: isOwn.reduce((sum, own) => sum + own, 0) };
}

/** A sample of an entry's own runs, in which copies of a passage choose alike: winnowing, by Schleimer and others. */
export function fingerprintsOf({ runs, isOwn }: Code): Uint32Array {
  const own = runs.filter((hash, start) => isTelling(hash) && isOwn.subarray(start, start + RUN).includes(1));
  const chosen = new Set<number>();
  for (let start = 0; start + WINDOW <= own.length; start++) {
    let least = own[start];
    for (let offset = 1; offset < WINDOW; offset++) least = Math.min(least, own[start + offset]);
    chosen.add(least);
  }
  return Uint32Array.from(chosen);
}
