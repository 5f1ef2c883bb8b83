import { resolve } from "node:path";
import { InputError, parseTimeControl } from "@arena/game";
import type { Format, MatchRecord } from "@arena/game/internal/results";
import { checkOptions, optionTypes, readOptionFile, resolveGameKey } from "@arena/support/options";
import { formatCount, nearest, suggest } from "@arena/support/text";
import {
  badOption,
  checkChoice,
  checkTextList,
  checkWholeNumber,
  ISOLATIONS,
  MAX_CONCURRENCY,
  MAX_MATCHES,
  MAX_ROUNDS,
  MAX_STAGES,
  MEMORY_MB,
} from "../../execute/limits";
import { FORMATS } from "../../formats/formats";
import type { Scheduler } from "../../formats/scheduler";
import type { ReplayPolicy } from "../../results/plan";
import type { StoredResults } from "../../results/stored";
import type { RunOptions } from "../run/options";

/** How far a tournament has come. */
export interface TournamentProgress {
  /** Matches finished, whether played or found stored. */
  done: number;
  /** How many of those were found stored. */
  reused: number;
  /** Matches in all. Under a program's own scheduler, it grows with each stage. */
  total: number;
}

/** What {@link runTournament} takes. */
export interface TournamentOptions extends RunOptions {
  /** The bots and folders of bots, each as `[NAME=]BOT[@param=value,...]`. At most 500 bots. */
  entries: readonly string[];
  /** Names for bots, by their `BOT` as the entries give it. Unlike `NAME=`, such a name may be any text. */
  names?: Readonly<Record<string, string>>;
  /** Matches each time that two bots meet, with seats alternating. The default is 10. */
  rounds?: number;
  /** Plays each deal twice, with the seats swapped, and counts pairs in the statistics. `rounds` must be even. */
  paired?: boolean;
  /** Who plays whom. The default is "round-robin". In a gauntlet, the first entry plays the rest. */
  format?: Format | Scheduler;
  /** How many times a Swiss tournament pairs the bots. The default is 1 more than log2 of their number. */
  stages?: number;
  /** The folder that keeps the results, and resumes from them. Without one, nothing is written. */
  out?: string;
  /** Which replays `out` keeps. The default is "sample". */
  replays?: ReplayPolicy;
  /** Leaves out entries that cannot be built or loaded, where the default is to refuse to start. */
  skipBroken?: boolean;
  /** Keeps such entries in, and has them forfeit every match. It goes before `skipBroken`. */
  forfeitBroken?: boolean;
  /** Bots, by name, whose matches in `out` are discarded and played again. */
  again?: readonly string[];
  /** Discards every forfeited match in `out`, and plays it again. */
  againForfeits?: boolean;
  /** Discards damaged matches in `out` and plays them again, where the default is to refuse the folder. */
  againDamaged?: boolean;
  /** Hears of each match, stored ones too, in the order in which they finish. */
  onMatch?(match: MatchRecord, progress: TournamentProgress): void;
  /**
   * With `out`, is awaited at the end, while the folder is still locked. It is the time to add a results site.
   * The matches can be read only until it returns.
   */
  onStored?(results: StoredResults): unknown;
}

const REPLAY_POLICIES = ["all", "sample", "none"] as const satisfies ReplayPolicy[];

/** Checks all that can be checked before any bot is built, and fills in the defaults. */
export function checkTournamentOptions(options: TournamentOptions) {
  const { format = "round-robin", stages } = options;
  const checked = {
    entries: checkTextList("entries", options.entries),
    rounds: checkWholeNumber("rounds", options.rounds ?? 10, 1, MAX_ROUNDS),
    paired: options.paired === true,
    format: typeof format === "function" ? format : checkChoice("format", format, FORMATS),
    stages: stages === undefined ? undefined : checkWholeNumber("stages", stages, 1, MAX_STAGES),
    replays: checkChoice("replays", options.replays ?? "sample", REPLAY_POLICIES),
  };
  if (checked.entries.length === 0) throw badOption("a tournament needs entries, and none were given.");
  if (stages !== undefined && checked.format !== "swiss") {
    throw badOption("only the swiss format has a number of stages. Choose that format, or leave stages out.");
  }
  if (checked.paired && checked.rounds % 2 === 1) {
    throw badOption(
      `paired matches come in twos, so rounds must be even, got ${checked.rounds}. Use ${checked.rounds + 1}.`,
    );
  }
  const isAgain = checkTextList("again", options.again ?? []).length > 0 || options.againForfeits;
  if (isAgain && options.out === undefined) {
    throw badOption("only stored matches can be played again, so out must name their folder.");
  }
  return checked;
}

export function checkTotal(matches: number): void {
  if (matches <= MAX_MATCHES) return;
  throw new InputError(
    `this tournament has ${formatCount(matches)} matches or more, and the limit is ${formatCount(MAX_MATCHES)}. ` +
      "Use fewer rounds, or the swiss format.",
    "too-large",
  );
}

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
