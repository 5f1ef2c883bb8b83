import { resolve } from "node:path";
import { InputError, parseTimeControl } from "@arena/game";
import { checkOptions, optionTypes, readOptionFile, resolveGameKey } from "@arena/support/options";
import { nearest, suggest } from "@arena/support/text";
import { ISOLATIONS, MAX_CONCURRENCY, MEMORY_MB } from "../../execute/limits";
import { FORMATS } from "../../formats/formats";
import { checkChoice, MAX_ROUNDS, MAX_STAGES } from "../run/limits";
import { REPLAY_POLICIES, type TournamentOptions } from "./options";

/** The options that a tournament's file holds. Those that it leaves out are absent. */
export interface TournamentFile
  extends Partial<Omit<TournamentOptions, "onMatch" | "onStored" | "onNotice" | "signal" | "executor">> {
  /** The game's name, a package's name, or a module's absolute path. */
  game?: string;
  /** The file's folder, which its entries are relative to. */
  cwd: string;
}

/** Keys that people reach for, by the flag or the library option that they know. */
const OTHER_NAMES: Record<string, string> = { set: "settings", bots: "entries", memoryMb: "memory" };

function advise(key: string, keys: string[]): string {
  const meant = Object.hasOwn(OTHER_NAMES, key) ? OTHER_NAMES[key] : key;
  // A setting that is called "games" is one letter from the key "game".
  const isSlip = nearest(meant, keys) && key !== "games";
  return `${suggest(meant, keys, "keys")}${isSlip ? "" : " A game's settings go under [settings]."}`;
}

async function checkKeys(table: Record<string, unknown>) {
  const { z } = await import("zod");
  const { text, number, trueOrFalse, time, settings } = optionTypes(z);
  const choice = <T extends string>(key: string, example: T, choices: readonly T[]) =>
    text(example).transform((word) => checkChoice(key, word, choices));
  const seed = "a whole number, or text that is not empty";
  const keys = z.strictObject({
    game: text("boulders"),
    entries: z.array(text("bots/ada.ts"), 'a list, such as ["bots", "random"]'),
    names: z.record(z.string(), text("Ada"), "a table, under a line that says [names]"),
    rounds: number(1, MAX_ROUNDS),
    paired: trueOrFalse,
    format: choice("format", "swiss", FORMATS),
    stages: number(1, MAX_STAGES),
    seed: z.union([z.string().min(1, seed), z.int(seed), z.bigint()], seed).transform(String),
    out: text("results"),
    replays: choice("replays", "sample", REPLAY_POLICIES),
    "skip-broken": trueOrFalse,
    "forfeit-broken": trueOrFalse,
    time: time.transform(checkTime),
    isolation: choice("isolation", "sandbox", ISOLATIONS),
    memory: number(MEMORY_MB.min, MEMORY_MB.max),
    jobs: number(1, MAX_CONCURRENCY),
    settings,
  });
  return checkOptions(keys.partial(), table, { advise });
}

function checkTime(time: string): string {
  try {
    parseTimeControl(time);
    return time;
  } catch (error) {
    throw new InputError(`time: ${Object(error).message}`, "bad-file");
  }
}

/**
 * Reads a tournament's entries and options from a TOML file, whose keys are the names of the command's flags.
 *
 * @throws An `InputError` that names the file and the line or key at fault.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { readTournamentFile, runTournament } from "@arena/runner";
 *
 * const file = await readTournamentFile("contest.toml");
 * await runTournament({ entries: [], ...file, game: boulders });
 * ```
 */
export function readTournamentFile(path: string): Promise<TournamentFile> {
  return readOptionFile(path, async (table, { folder }) => {
    const keys = await checkKeys(table);
    const { game, out, memory, "skip-broken": skipBroken, "forfeit-broken": forfeitBroken, ...rest } = keys;
    return {
      ...rest,
      cwd: folder,
      ...(game && { game: resolveGameKey(game, folder) }),
      ...(out && { out: resolve(folder, out) }),
      ...(memory && { memoryMb: memory }),
      ...(skipBroken !== undefined && { skipBroken }),
      ...(forfeitBroken !== undefined && { forfeitBroken }),
    };
  });
}
