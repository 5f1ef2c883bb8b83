import { statSync } from "node:fs";
import { InputError } from "@arena/game";
import type { Isolation, RunOptions } from "@arena/runner";
import { MAX_CONCURRENCY } from "@arena/runner/internal";
import { quote } from "@arena/support/text";
import { type Command, InvalidArgumentError, Option } from "commander";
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

/** A parser for a flag that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export const memoryFlag = (): Option =>
  new Option("--memory <MB>", "the memory that a bot may use (default: 512)").argParser(parseMegabytes);

export const isolationFlag = (help: string): Option =>
  new Option("--isolation <level>", help).argParser((text) => text.toLowerCase());

export const jobsFlag = (): Option =>
  new Option("--jobs <n>", "matches to play at once (default: one for each core)").argParser(
    wholeNumber(1, MAX_CONCURRENCY),
  );

export const gameFlag = (): Option =>
  new Option("--game <module>", "the game's module, if it is not built in");

export function addIsolationFlags(command: Command, usual = "context"): Command {
  return command
    .addOption(
      isolationFlag(`context or process, or for other people's code sandbox or wasm (default: ${usual})`),
    )
    .addOption(memoryFlag());
}

export function addRulesFlags(command: Command): Command {
  return command
    .option("--set <key=value>", "a game setting, such as games=25000 or size=20; repeatable", repeatable)
    .option("--time <bank+increment>", "each bot's clock in seconds, such as 10+0.002, or none");
}

export function addJobsFlags(command: Command): Command {
  return command
    .addOption(jobsFlag())
    .option("--queue <url>", "play on other machines' workers, through Redis: redis://HOST");
}

/** Adds the flags of every command that plays matches. `parallel` is for those that play many. */
export function addRunFlags(
  command: Command,
  options: { parallel?: boolean; isolation?: string } = {},
): Command {
  command.option(
    "--seed <text>",
    "the same seed gives the same results (default: a fresh one, which is shown)",
  );
  addIsolationFlags(addRulesFlags(command), options.isolation);
  if (options.parallel) addJobsFlags(command);
  return command.option("--json", "print the result as JSON");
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

/** Refuses to let an output replace a file of another kind, which a slip of the hand could make a bot's source. */
export function requireReplaceable(flag: string, path: string | undefined, ending: ".json" | ".html"): void {
  if (path === undefined || path.toLowerCase().endsWith(ending)) return;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size > 0) {
    throw new InputError(`${flag} would overwrite ${path}. Give a new name, or one that ends in ${ending}.`);
  }
}
