import { availableParallelism } from "node:os";
import { InputError } from "@arena/game";
import { formatCount, quote, suggest } from "@arena/support/text";
import type { Isolation } from "./executor";

/** From the weakest to the strongest. The last two are both fit for other people's code. */
export const ISOLATIONS = ["context", "process", "sandbox", "wasm"] as const satisfies Isolation[];
export const MEMORY_MB = { min: 32, max: 1024 * 1024, usual: 512 } as const;
/** The most matches that one machine plays at once. Options and flags call that number "jobs". */
export const MAX_CONCURRENCY = 256;
export const MAX_ROUNDS = 1_000_000;
export const MAX_STAGES = 500;
/** In one tournament, comparison or tuning. */
export const MAX_MATCHES = 10_000_000;

/** The error for an option that the caller must mend. */
export function badOption(problem: string): InputError {
  return new InputError(problem, "bad-option");
}

export function checkIsolation(isolation: Isolation = "context"): Isolation {
  if (ISOLATIONS.includes(isolation)) return isolation;
  const advice = suggest(String(isolation), ISOLATIONS, "levels");
  throw badOption(`there is no isolation ${quote(isolation)}. ${advice}`);
}

/** Whether a level is fit for other people's code. */
export function confines(isolation: Isolation | undefined): boolean {
  return isolation === "sandbox" || isolation === "wasm";
}

export function checkMemory(memoryMb: number = MEMORY_MB.usual): number {
  const { min, max } = MEMORY_MB;
  if (Number.isInteger(memoryMb) && memoryMb >= min && memoryMb <= max) return memoryMb;
  throw badOption(`the memory must be a whole number of megabytes from ${min} to ${max}, got ${memoryMb}.`);
}

export function resolveConcurrency(jobs: number = Math.min(availableParallelism(), MAX_CONCURRENCY)): number {
  return checkWholeNumber("the number of jobs", jobs, 1, MAX_CONCURRENCY);
}

export function checkWholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = `${formatCount(min)} to ${formatCount(max)}`;
  throw badOption(`${name} must be a whole number from ${range}, got ${quote(value)}.`);
}

/** One of a few words, however it is capitalised or spaced. */
export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const word = String(value).trim().toLowerCase().replace(/[ _]/g, "-");
  const choice = choices.find((candidate) => candidate === word);
  if (choice) return choice;
  throw badOption(`${name} cannot be ${quote(value)}. ${suggest(word, choices, "choices")}`);
}

export function checkTextList(name: string, value: unknown): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return [...value];
  const wrong = Array.isArray(value)
    ? `a list with ${quote(value.find((item) => typeof item !== "string"))}`
    : quote(value);
  throw badOption(`${name} must be a list of texts, such as ["mine.ts", "random"], got ${wrong}.`);
}
