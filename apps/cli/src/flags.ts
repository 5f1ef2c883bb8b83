import { InputError } from "@arena/game";
import type { Isolation, RunOptions } from "@arena/runner";
import { MAX_CONCURRENCY } from "@arena/runner/internal";
import { quote } from "@arena/support/text";
import { type Command, InvalidArgumentError } from "commander";
import { adviceFor } from "./advice";
import { findGame } from "./games";
import { interrupted } from "./interrupt";
import { loadCluster, readQueueFlag } from "./queue";
import { notice } from "./terminal/print";

export const BOT_HELP =
  "a house bot, a .ts, .js, .cpp, .py, .java or .rs file, a folder, a zip, a program, git:REVISION:PATH or cmd:COMMAND";

/** The flags that {@link addRunFlags} adds. */
export interface RunFlags {
  seed?: string;
  set?: string[];
  time?: string;
  isolation?: Isolation;
  memory?: number;
  json?: boolean;
  jobs?: number;
  queue?: string;
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+([,_]\d{3})*$/.test(text.trim()) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

function parseMegabytes(text: string): number {
  const [, digits, unit = "m"] = /^(\d+)\s*(?:([mg])i?b?)?$/.exec(text.trim().toLowerCase()) ?? [];
  if (!digits) throw new InvalidArgumentError("Expected megabytes, such as 512, or gigabytes, such as 2G.");
  return Number(digits) * (unit === "g" ? 1024 : 1);
}

export function addMemoryFlag(command: Command): Command {
  return command.option("--memory <MB>", "the memory that a bot may use (default: 512)", parseMegabytes);
}

export function addIsolationFlags(command: Command, usual: Isolation = "context"): Command {
  command.option(
    "--isolation <level>",
    `context, process, or sandbox for other people's code (default: ${usual})`,
    (text) => text.toLowerCase(),
  );
  return addMemoryFlag(command);
}

export function addRulesFlags(command: Command): Command {
  return command
    .option(
      "--set <key=value>",
      "a game setting, such as games=25000 or size=20; repeatable",
      (pair, pairs: string[] = []) => [...pairs, pair],
    )
    .option("--time <bank+increment>", "each bot's clock in seconds, such as 10+0.002, or none");
}

export function addJobsFlags(command: Command): Command {
  return command
    .option(
      "--jobs <n>",
      "matches to play at once (default: one for each core)",
      wholeNumber(1, MAX_CONCURRENCY),
    )
    .option("--queue <url>", "play on other machines' workers, through Redis: redis://HOST");
}

/** Adds the flags of every command that plays matches. `parallel` is for those that play many. */
export function addRunFlags(
  command: Command,
  options: { parallel?: boolean; isolation?: Isolation } = {},
): Command {
  command.option(
    "--seed <text>",
    "the same seed gives the same results (default: a fresh one, which is shown)",
  );
  addIsolationFlags(addRulesFlags(command), options.isolation);
  if (options.parallel) addJobsFlags(command);
  return command.option("--json", "print the result as JSON");
}

/** For laying what was typed over a file's options. */
export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function parseSettings(pairs: readonly string[]): Record<string, string> {
  // A comma also parts settings, unless it is inside a number such as 25,000.
  const entries = pairs
    .flatMap((pair) => pair.split(/,(?=\s*[A-Za-z])/))
    .map((pair) => {
      const [key, ...value] = pair.split("=");
      if (key.trim() === "") throw new InputError(`expected --set KEY=VALUE, got ${quote(pair)}.`);
      return [key.trim(), value.length > 0 ? value.join("=") : "true"];
    });
  return Object.fromEntries(entries);
}

/** The options for the runner. What the user did not give stays undefined. */
export async function readRunFlags(game: string, flags: RunFlags): Promise<RunOptions> {
  return {
    game: findGame(game),
    seed: flags.seed,
    settings: flags.set && parseSettings(flags.set),
    time: flags.time,
    isolation: flags.isolation,
    memoryMb: flags.memory,
    jobs: flags.jobs,
    executor:
      flags.queue === undefined
        ? undefined
        : (await loadCluster()).clusterExecutor(readQueueFlag(flags.queue)),
    signal: interrupted,
    onNotice: notice,
    adviceFor,
  };
}
