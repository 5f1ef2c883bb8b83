import type { Pair } from "./game";
import { Random } from "./random";
import { sha256 } from "./sha256";

/** The seeds that a match's seed gives rise to. None of them tells anything about another. */
export interface MatchSeeds {
  /** For chance in the rules. */
  engine: number;
  /** For each seat's bot. */
  bots: Pair<number>;
}

/** A 128-bit seed that follows from the parts and does not give them away. */
export function deriveSeed(...parts: (string | number)[]): string {
  const words = [...sha256(JSON.stringify(parts))].slice(0, 4);
  return words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Like {@link deriveSeed}, as a whole number below 2^52. */
export function deriveNumber(...parts: (string | number)[]): number {
  const words = sha256(JSON.stringify(parts));
  return (words[0] >>> 0) * 2 ** 20 + (words[1] >>> 12);
}

export function splitSeed(seed: string): MatchSeeds {
  return {
    engine: deriveNumber(seed, "engine"),
    bots: [deriveNumber(seed, "bot", 0), deriveNumber(seed, "bot", 1)],
  };
}

/** What stands in for `Math.random` in a bot. It is a stream apart from the bot's `random`. */
export function seededMathRandom(botSeed: number): () => number {
  const random = new Random(botSeed + 1);
  return () => random.next();
}
