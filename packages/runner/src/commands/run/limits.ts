import { InputError } from "@arena/game";
import { formatCount, quote, suggest } from "@arena/support/text";

export const MAX_ROUNDS = 1_000_000;
export const MAX_STAGES = 500;
/** In one tournament, comparison or tuning. */
export const MAX_MATCHES = 10_000_000;

export function checkWholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = `${formatCount(min)} to ${formatCount(max)}`;
  throw new InputError(`${name} must be a whole number from ${range}, got ${quote(value)}.`, "bad-option");
}

/** One of a few words, however it is capitalised or spaced. */
export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const word = String(value).trim().toLowerCase().replace(/[ _]/g, "-");
  const choice = choices.find((candidate) => candidate === word);
  if (choice) return choice;
  throw new InputError(
    `${name} cannot be ${quote(value)}. ${suggest(word, choices, "choices")}`,
    "bad-option",
  );
}

export function checkTextList(name: string, value: unknown): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return [...value];
  throw new InputError(
    `${name} must be a list of texts, such as ["mine.ts", "random"], got ${quote(value)}.`,
    "bad-option",
  );
}
