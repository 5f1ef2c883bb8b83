import { dirname, resolve } from "node:path";
import { InputError, parseTimeControl } from "@arena/game";
import { formatCount, nearest, quote, suggest } from "@arena/support/text";
import { ISOLATIONS, MAX_CONCURRENCY, MEMORY_MB } from "../../execute/limits";
import { FORMATS } from "../../formats/formats";
import { readTomlFile, resolveGameKey } from "../../system/toml";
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

async function checkKeys(table: Record<string, unknown>) {
  const { z } = await import("zod");
  const text = (example: string) =>
    z.string(`text in quotes, such as "${example}"`).min(1, `text such as "${example}"`);
  const whole = (min: number, max: number) => {
    const expected = `a whole number from ${formatCount(min)} to ${formatCount(max)}`;
    const unquote = (value: unknown) =>
      typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
    return z.preprocess(unquote, z.int(expected).min(min, expected).max(max, expected));
  };
  const seed = "a whole number, or text that is not empty";
  const schema = z
    .object({
      game: text("boulders"),
      entries: z.array(text("bots/ada.ts"), 'a list, such as ["bots", "random"]'),
      names: z.record(z.string(), text("Ada"), "a table, under a line that says [names]"),
      rounds: whole(1, MAX_ROUNDS),
      paired: z.boolean("true or false"),
      format: text("swiss"),
      stages: whole(1, MAX_STAGES),
      seed: z.union([z.string().min(1, seed), z.int(seed), z.bigint()], seed),
      out: text("results"),
      replays: text("sample"),
      "skip-broken": z.boolean("true or false"),
      "forfeit-broken": z.boolean("true or false"),
      time: z.union([z.string(), z.number()], 'text in quotes, such as "10+0.002"'),
      isolation: text("sandbox"),
      memory: whole(MEMORY_MB.min, MEMORY_MB.max),
      jobs: whole(1, MAX_CONCURRENCY),
      settings: z.record(
        z.string(),
        z.union([z.number(), z.boolean(), z.string()], "a number, true or false"),
        "a table, under a line that says [settings]",
      ),
    })
    .partial();

  const keys = Object.keys(schema.shape);
  const unknown = Object.keys(table).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    const meant = Object.hasOwn(OTHER_NAMES, unknown) ? OTHER_NAMES[unknown] : unknown;
    const aside =
      nearest(meant, keys) && unknown !== "games" ? "" : " A game's settings go under [settings].";
    throw new InputError(
      `there is no key ${quote(unknown)}. ${suggest(meant, keys, "keys")}${aside}`,
      "bad-file",
    );
  }
  const { data, error } = schema.safeParse(table, { reportInput: true });
  if (data) return data;
  const [{ path, message, input }] = error.issues;
  const key = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`)).join("");
  const aside = path[0] === "settings" && keys.includes(String(path[1])) ? " Move it above [settings]." : "";
  throw new InputError(`${key.slice(1)} must be ${message}, got ${quote(input)}.${aside}`, "bad-file");
}

function checkTime(time: string | number): string {
  try {
    parseTimeControl(String(time));
    return String(time);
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
export async function readTournamentFile(path: string): Promise<TournamentFile> {
  const cwd = dirname(resolve(path));
  try {
    const keys = await checkKeys(await readTomlFile(path));
    const { game, seed, out, format, replays, isolation, time } = keys;
    const options: TournamentFile = {
      cwd,
      game: game && resolveGameKey(game, cwd),
      entries: keys.entries,
      names: keys.names,
      rounds: keys.rounds,
      paired: keys.paired,
      format: format === undefined ? undefined : checkChoice("format", format, FORMATS),
      stages: keys.stages,
      seed: seed?.toString(),
      out: out && resolve(cwd, out),
      replays: replays === undefined ? undefined : checkChoice("replays", replays, REPLAY_POLICIES),
      skipBroken: keys["skip-broken"],
      forfeitBroken: keys["forfeit-broken"],
      time: time === undefined ? undefined : checkTime(time),
      isolation: isolation === undefined ? undefined : checkChoice("isolation", isolation, ISOLATIONS),
      memoryMb: keys.memory,
      jobs: keys.jobs,
      settings: keys.settings,
    };
    return { ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)), cwd };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, "bad-file") : error;
  }
}
