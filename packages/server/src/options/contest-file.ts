import { basename, relative, resolve } from "node:path";
import { InputError } from "@arena/game";
import { isInside } from "@arena/support/files";
import { checkOptions, optionTypes, readOptionFile, resolveGameKey } from "@arena/support/options";
import { z } from "zod";
import { readRulesFile } from "../about/rules";
import type { ServerOptions } from "../core/options";
import { MILESTONE, MILESTONE_TABLES, OPTIONS } from "./shape";

/** The options that a contest's file holds. Those that it leaves out are absent. */
export interface ContestFile
  extends Omit<
    ServerOptions,
    | "game"
    | "games"
    | "newSeason"
    | "adminPassword"
    | "passwordCost"
    | "queue"
    | "playground"
    | "playgroundGame"
    | "handout"
    | "typescriptRunner"
    | "onNotice"
    | "adviceFor"
    | "timing"
  > {
  /** The game's name, a package's name, or a module's absolute path. */
  game: string;
  /** The file's folder, which its paths start from. */
  cwd: string;
}

const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?$/i;

/** A time as TOML has it, or in quotes. One without an offset is this machine's own. What is no time stays text. */
function parseTime(value: unknown): unknown {
  // The TOML library's dates write themselves as they were typed, with no offset added.
  const written = value instanceof Date ? value.toISOString() : value;
  if (typeof written !== "string") return written;
  const [, day, time, offset = ""] = DATE_AND_TIME.exec(written.trim()) ?? [];
  return z.iso.date().safeParse(day).success ? new Date(`${day}T${time}${offset}`) : written;
}

/** The TOML library would take 31 June for 1 July. */
function requireRealDays(toml: string): void {
  for (const [, key, day] of toml.matchAll(
    /^(?:[^#\n]*[{,])?[ \t]*(deadline|freeze|by)[ \t]*=[ \t]*(\d{4}-\d\d-\d\d)/gm,
  ))
    if (!z.iso.date().safeParse(day).success)
      throw new InputError(`${key} is on ${day}, and there is no such day.`);
}

const { text, time, settings } = optionTypes(z);
const { memoryMb, deadline, freeze, ...SHARED } = OPTIONS.shape;

const FILE = z.strictObject({
  game: text("boulders"),
  ...SHARED,
  memory: memoryMb,
  deadline: z.preprocess(parseTime, deadline).optional(),
  freeze: z.preprocess(parseTime, freeze).optional(),
  milestones: z
    .array(MILESTONE.extend({ by: z.preprocess(parseTime, MILESTONE.shape.by).optional() }), MILESTONE_TABLES)
    .optional(),
  rules: text("rules.md").optional(),
  time: time.optional(),
  settings: settings.optional(),
});

const toKey = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const toOption = (key: string): string => key.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());

/** The file writes "join-code" for the option `joinCode`. A game's settings keep their own spelling. */
function withOptionNames(table: object): object {
  const entries = Object.entries(table).map(([key, value]) => {
    const isTable = Object.prototype.toString.call(value) === "[object Object]";
    return [toOption(key), isTable && key !== "settings" ? withOptionNames(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Files keep their places beside the contest's own. One from outside its folder has only its name. */
export function byBackupName(cwd: string, files: readonly string[]): Record<string, string> {
  const nameOf = (file: string): string => (isInside(file, cwd) ? relative(cwd, file) : basename(file));
  return Object.fromEntries(files.map((file) => [nameOf(file), file]));
}

/**
 * Reads a contest's options from a TOML file.
 *
 * @throws An `InputError` that names the file and the line or key at fault.
 */
export function readContestFile(path: string): Promise<ContestFile> {
  return readOptionFile(path, (keys, { folder: cwd, text: toml }) => {
    const table = withOptionNames(keys);
    requireRealDays(toml);
    if (!("game" in table))
      throw new InputError('the key "game" is missing. Add a line such as game = "boulders".');
    const { game, memory, rules, ...rest } = checkOptions(FILE, table, { spell: toKey });
    return {
      ...rest,
      cwd,
      contestFiles: byBackupName(cwd, [resolve(path), ...(rules ? [resolve(cwd, rules)] : [])]),
      game: resolveGameKey(game, cwd),
      ...(memory && { memoryMb: memory }),
      ...(rules && { rules: readRulesFile(resolve(cwd, rules), rules), rulesFile: resolve(cwd, rules) }),
    };
  });
}
