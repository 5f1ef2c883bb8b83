import { randomBytes } from "node:crypto";
import { type GameSource, InputError, type TimeControl } from "@arena/game";
import type { Executor, Isolation } from "../../execute/executor";

/** What every function that plays matches takes. */
export interface RunOptions {
  /** The game: one from `@arena/bots`, or a module's path or package name. */
  game: GameSource;
  /** The same seed gives the same results. The default is a fresh 128-bit one, which the result gives. */
  seed?: string | number;
  /** Settings that differ from the game's defaults, as values or as text. */
  settings?: Readonly<Record<string, number | boolean | string>>;
  /** The clock: "BANK+INCREMENT" in seconds, "none" or null for no clock. The default is the game's. */
  time?: string | TimeControl | null;
  /** How bots are run. The default is "context". */
  isolation?: Isolation;
  /** The memory that a bot may use. The default is 512. */
  memoryMb?: number;
  /** How many matches this machine plays at once. The default is its number of cores. */
  jobs?: number;
  /** Plays the matches somewhere other than on this machine. */
  executor?: Executor;
  /** The folder that relative paths start from. The default is the process's working directory. */
  cwd?: string;
  /** Stops the run, and every bot with it. The function then throws the signal's reason. */
  signal?: AbortSignal;
  /** Hears, as one sentence each, of things that the user should know but that stop nothing. */
  onNotice?(message: string): void;
  /**
   * A sentence to add to the notice with this code, such as the flag or the button that would help. The manual's
   * page on errors lists the codes.
   */
  adviceFor?(code: string): string | undefined;
}

/** Gives a notice that the caller may have advice of its own for. */
export function notify(
  options: Pick<RunOptions, "onNotice" | "adviceFor">,
  code: string,
  message: string,
): void {
  options.onNotice?.([message, options.adviceFor?.(code)].filter(Boolean).join(" "));
}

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
