// Finds which entries share code, and how much. It does no I/O.

import { type Code, fingerprintsOf, isTelling, RUN } from "./fingerprints";

/** Fewer shared tokens than this, which are about five lines, come about by chance. */
export const FEWEST_SHARED = 40;
/** A fingerprint that many entries have links each to only this many on either side, so the work stays linear. */
const NEIGHBOURS = 8;
/** Each entry is compared in full with this many others. */
const CANDIDATES = 5;
/** How many places of a run that repeats are tried. */
const PLACES = 16;
/** A fingerprint and an entry's index fit into one number, which sorts by the first. */
const INDEXES = 2 ** 20;

/** Tokens that two entries have in the same order: where they start in each, and how many there are. */
export interface Passage {
  starts: [number, number];
  length: number;
}

export interface Likeness {
  /** No token is in two of them. */
  passages: Passage[];
  /** For each of the two, the part of its own code that the other has too, from 0 to 1. */
  shares: [number, number];
  /** The larger share, so that padding a copy hides nothing. It is 0 if too little is shared. */
  score: number;
  sharedTokens: number;
}

function placesOfRuns({ runs }: Code): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [start, hash] of runs.entries()) {
    const known = places.get(hash);
    if (known && known.length < PLACES) known.push(start);
    else if (!known && isTelling(hash)) places.set(hash, [start]);
  }
  return places;
}

/** Goes through the first entry, and takes the longest passage that the second has left, wherever that stands. */
function findPassages(a: Code, b: Code): Passage[] {
  const places = placesOfRuns(b);
  const isTaken = new Uint8Array(b.isOwn.length);
  function lengthAt(inA: number, inB: number): number {
    if (isTaken[inB]) return 0;
    let runs = 0;
    while (inA + runs < a.runs.length && a.runs[inA + runs] === b.runs[inB + runs]) {
      if (isTaken[inB + runs + RUN - 1]) break;
      runs++;
    }
    return runs && runs + RUN - 1;
  }

  const passages: Passage[] = [];
  for (let inA = 0; inA < a.runs.length; inA++) {
    const options = places.get(a.runs[inA]);
    if (!options) continue;
    const lengths = options.map((inB) => lengthAt(inA, inB));
    const length = Math.max(...lengths);
    if (length === 0) continue;
    const inB = options[lengths.indexOf(length)];
    passages.push({ starts: [inA, inB], length });
    isTaken.fill(1, inB, inB + length);
    inA += length - 1;
  }
  return passages;
}

/** The parts of a passage that neither entry has from the starter or the kit. */
function ownParts({ starts: [inA, inB], length }: Passage, a: Code, b: Code): Passage[] {
  const parts: Passage[] = [];
  let part: Passage | undefined;
  for (let offset = 0; offset < length; offset++) {
    if (!a.isOwn[inA + offset] || !b.isOwn[inB + offset]) part = undefined;
    else if (part) part.length++;
    else {
      part = { starts: [inA + offset, inB + offset], length: 1 };
      parts.push(part);
    }
  }
  return parts;
}

export function compare(a: Code, b: Code): Likeness {
  const passages = findPassages(a, b).flatMap((passage) => ownParts(passage, a, b));
  const sharedTokens = passages.reduce((sum, { length }) => sum + length, 0);
  const shareOf = ({ ownTokens }: Code): number => sharedTokens / Math.max(1, ownTokens);
  const shares: Likeness["shares"] = [shareOf(a), shareOf(b)];
  return { passages, shares, sharedTokens, score: sharedTokens < FEWEST_SHARED ? 0 : Math.max(...shares) };
}

/** The first place in a sorted list whose value is no less than this. */
function search(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The pairs that are worth comparing, as indexes with the lower first: each entry with the few that are most like it. */
export function findCandidates(codes: readonly Code[]): [number, number][] {
  const prints = codes.map(fingerprintsOf);
  const index = new Float64Array(prints.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const [entry, own] of prints.entries())
    for (const hash of own) index[filled++] = hash * INDEXES + entry;
  index.sort();

  const pairs = new Set<number>();
  for (const [entry, own] of prints.entries()) {
    const votes = new Map<number, number>();
    for (const hash of own) {
      const place = search(index, hash * INDEXES + entry);
      for (let near = place - NEIGHBOURS; near <= place + NEIGHBOURS; near++) {
        const other = index[near] - hash * INDEXES;
        if (near !== place && other >= 0 && other < INDEXES) votes.set(other, (votes.get(other) ?? 0) + 1);
      }
    }
    for (const [other] of [...votes].sort((x, y) => y[1] - x[1]).slice(0, CANDIDATES))
      pairs.add(Math.min(entry, other) * INDEXES + Math.max(entry, other));
  }
  return [...pairs].map((pair) => [Math.floor(pair / INDEXES), pair % INDEXES]);
}
