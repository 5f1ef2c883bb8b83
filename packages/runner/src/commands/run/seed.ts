import { randomBytes } from "node:crypto";
import { InputError } from "@arena/game";
import type { RunOptions } from "./options";

const MAX_SEED_LENGTH = 200;
/** About 80 bits, in hexadecimal digits. */
const SAFE_SEED_LENGTH = 20;

/** The user's seed as text, or else a fresh one of 128 bits. */
export function chooseSeed(options: Pick<RunOptions, "seed" | "isolation" | "onNotice">): string {
  if (options.seed === undefined) return randomBytes(16).toString("hex");
  const seed = String(options.seed);
  if (seed === "" || seed.length > MAX_SEED_LENGTH) {
    throw new InputError(
      `a seed must have 1 to ${MAX_SEED_LENGTH} characters, got ${seed.length}.`,
      "bad-option",
    );
  }
  if (options.isolation === "sandbox" && seed.length < SAFE_SEED_LENGTH) {
    options.onNotice?.(
      "The seed is short: a bot could search for it and foresee its opponent. For a real contest, leave the seed out.",
    );
  }
  return seed;
}
