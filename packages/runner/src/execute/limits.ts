import { availableParallelism } from "node:os";
import { InputError } from "@arena/game";
import { quote, suggest } from "@arena/support/text";
import type { Isolation } from "./executor";

/** From the weakest to the strongest. */
export const ISOLATIONS = ["context", "process", "sandbox"] as const satisfies Isolation[];
export const MEMORY_MB = { min: 32, max: 1024 * 1024, usual: 512 } as const;
/** The most matches that one machine plays at once. Options and flags call that number "jobs". */
export const MAX_CONCURRENCY = 256;

export function checkIsolation(isolation: Isolation = "context"): Isolation {
  if (ISOLATIONS.includes(isolation)) return isolation;
  const advice = suggest(String(isolation), ISOLATIONS, "levels");
  throw new InputError(`there is no isolation ${quote(isolation)}. ${advice}`, "bad-option");
}

export function checkMemory(memoryMb: number = MEMORY_MB.usual): number {
  const { min, max } = MEMORY_MB;
  if (Number.isInteger(memoryMb) && memoryMb >= min && memoryMb <= max) return memoryMb;
  throw new InputError(
    `the memory must be a whole number of megabytes from ${min} to ${max}, got ${memoryMb}.`,
    "bad-option",
  );
}

export function resolveConcurrency(jobs: number = Math.min(availableParallelism(), MAX_CONCURRENCY)): number {
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MAX_CONCURRENCY) return jobs;
  throw new InputError(
    `the number of jobs must be a whole number from 1 to ${MAX_CONCURRENCY}, got ${jobs}.`,
    "bad-option",
  );
}
