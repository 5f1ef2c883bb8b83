import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import {
  formatTimeControl,
  type GameSource,
  InputError,
  parseTimeControl,
  resolveSettings,
  type TimeControl,
} from "@arena/game";
import { quote } from "@arena/support/text";
import type { EntryContext } from "../../entries/find";
import type { Executor, Isolation, SessionConfig } from "../../execute/executor";
import { badOption, checkIsolation, checkMemory, confines } from "../../execute/limits";
import { loadGame } from "../../games/load-game";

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
  /**
   * How bots are run. The default is "context". But a tournament or a check of a folder of bots, a pattern or a zip
   * takes "sandbox" where that works, and otherwise "wasm".
   */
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
export function notify(options: RunOptions, code: string, message: string): void {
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
    throw badOption(`a seed must have 1 to ${MAX_SEED_LENGTH} characters, got ${seed.length}.`);
  }
  if (confines(options.isolation) && seed.length < SAFE_SEED_LENGTH) {
    options.onNotice?.(
      "The seed is short: a bot could search for it and foresee its opponent. For a real contest, leave the seed out.",
    );
  }
  return seed;
}

/** A run's options, checked, with its game loaded. */
export interface CheckedOptions extends EntryContext {
  config: SessionConfig;
}

export async function checkRunOptions(options: Omit<RunOptions, "seed">): Promise<CheckedOptions> {
  const isolation = checkIsolation(options.isolation);
  const memoryMb = checkMemory(options.memoryMb);
  const cwd = resolve(options.cwd ?? ".");
  const game = await loadGame(options.game, cwd);
  const { rules } = game;
  const time = options.time === undefined ? rules.defaultTime : options.time;
  if (typeof time === "number")
    throw badOption(`the time must be text in seconds, such as "10+0.1", got ${time}.`);
  const config: SessionConfig = {
    game: options.game,
    gameName: rules.name,
    rulesVersion: rules.rulesVersion,
    settings: resolveSettings(rules, options.settings),
    time: parseTimeControl(typeof time === "string" ? time : formatTimeControl(time)),
    isolation,
    memoryMb,
    cwd,
  };
  const turns = rules.maxTurns(config.settings);
  if (!Number.isSafeInteger(turns) || turns < 0) {
    throw new InputError(
      `the game ${rules.name} must give a whole number from maxTurns, but gave ${quote(turns)}.`,
      "bad-game",
    );
  }
  return { config, game, cwd, sandboxed: confines(isolation) };
}
