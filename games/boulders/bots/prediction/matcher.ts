import { addThrow, type Leans } from "./leans";

const LONGEST = 20;
const SLOT_BITS = 14;
/** How many games are remembered. As the age of a match, it means that there is none. */
const MEMORY = 1 << 15;
/** Each guess comes from the longest match within a limit on its length and on its age. */
const LIMITS = [
  { length: LONGEST, age: MEMORY },
  { length: LONGEST, age: 100 },
  { length: LONGEST, age: 10 },
  { length: 1, age: MEMORY },
  { length: 2, age: MEMORY },
  { length: 3, age: MEMORY },
];

/**
 * History matching: finds when a stream of symbols last looked as it does now, and guesses that both players will do
 * again what they did next. Runs are found by their hashes, so a game costs the same however long the history is.
 */
export function createMatcher() {
  const myThrows = new Uint8Array(MEMORY);
  const theirThrows = new Uint8Array(MEMORY);
  /** The hash of the last `length` symbols, by length. */
  const hashes = new Int32Array(LONGEST + 1);
  /** How many games ago each of those runs last occurred. */
  const ages = new Int32Array(LONGEST + 1).fill(MEMORY);
  /** Pairs of a run's hash and the game that followed it. A new run overwrites an old one. */
  const slots = new Int32Array(2 << SLOT_BITS);
  let games = 0;
  let longest = 0;

  return {
    /** Takes in a game, which this stream sees as `symbol`. */
    learn(mine: number, theirs: number, symbol: number): void {
      myThrows[games % MEMORY] = mine;
      theirThrows[games++ % MEMORY] = theirs;
      longest = 0;
      for (let length = Math.min(LONGEST, games); length > 0; length--) {
        const mixed = Math.imul(hashes[length - 1] + symbol + 1, 0x9e3779b1);
        const hash = mixed ^ (mixed >>> 15);
        hashes[length] = hash;
        // Long matches are rare and alike, so every fourth length is enough.
        if (length > 6 && length % 4 !== 0) continue;
        const slot = (hash >>> (32 - SLOT_BITS)) * 2;
        ages[length] = slots[slot] === hash ? games - slots[slot + 1] : MEMORY;
        if (longest === 0 && ages[length] < MEMORY) longest = length;
        slots[slot] = hash;
        slots[slot + 1] = games;
      }
    },

    /** Adds each player's sequel for each limit, and one more guess for long matches. */
    guess(leans: Leans): void {
      for (const limit of LIMITS) {
        let length = Math.min(limit.length, longest);
        while (length > 0 && ages[length] >= limit.age) length--;
        const sequel = (games - ages[length]) & (MEMORY - 1);
        addThrow(leans, theirThrows[sequel], Math.min(length, 1));
        addThrow(leans, myThrows[sequel], Math.min(length, 1));
      }
      // Short matches happen by chance, so this guess speaks up only for a long one.
      const confidence = (2 * longest * longest) / (LONGEST * LONGEST);
      addThrow(leans, theirThrows[(games - ages[longest]) & (MEMORY - 1)], confidence);
    },
  };
}
