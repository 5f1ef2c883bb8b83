// Reading options from TOML files, and checking them. A package that uses this entry lists smol-toml and zod among its
// dependencies. Neither is loaded until it is needed.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { z as Zod } from "zod";
import { readLimited } from "../files";
import { decodeText, formatCount, InputError, quote, suggest } from "../text";

/**
 * The kinds of value that options share. Each one's message says what was expected, as {@link checkOptions} needs.
 *
 * @param z - The caller's zod, which is slow to load, so that the caller chooses when.
 */
export function optionTypes(z: typeof Zod) {
  return {
    text(example: string) {
      const expected = `text in quotes, such as "${example}"`;
      return z.string(expected).trim().min(1, expected);
    },
    /** A number in quotes counts too. */
    number(min: number, max: number, { whole = true } = {}) {
      const expected = `a ${whole ? "whole " : ""}number from ${formatCount(min)} to ${formatCount(max)}`;
      const unquote = (value: unknown) =>
        typeof value === "string" && /^[\d.]+$/.test(value) ? Number(value) : value;
      const type = whole ? z.int(expected) : z.number(expected);
      return z.preprocess(unquote, type.min(min, expected).max(max, expected));
    },
    trueOrFalse: z.boolean("true or false, without quotes"),
    /** A time control, not yet parsed. */
    time: z.union([z.string(), z.number().transform(String)], 'text in quotes, such as "10+0.002"'),
    /** A game's settings. */
    settings: z.record(
      z.string(),
      z.union([z.number(), z.boolean(), z.string()], "a number, true or false"),
      "a table, under a line that says [settings]",
    ),
  };
}

interface Wording {
  /** How the user writes an option's name. */
  spell?(name: string): string;
  /** What to say of a key that is not among the keys of its table. */
  advise?(key: string, keys: string[]): string;
}

function describe(value: unknown): string {
  if (!(value instanceof Date)) return quote(value);
  return Number.isNaN(value.getTime()) ? "no valid time" : value.toISOString();
}

/** Parses options, or throws an `InputError` that says what is wrong with one. Tables, or lists of them, may nest one deep. */
export function checkOptions<Shape extends Zod.ZodObject>(
  shape: Shape,
  given: unknown,
  { spell = String, advise = (key, keys) => suggest(key, keys, "keys") }: Wording = {},
): Zod.infer<Shape> {
  const parsed = shape.safeParse(given, { reportInput: true });
  if (parsed.success) return parsed.data;
  const unknown = parsed.error.issues.find((issue) => issue.code === "unrecognized_keys");
  const [issue] = parsed.error.issues;
  const path = unknown ? [...unknown.path, unknown.keys[0]] : issue.path;
  const parts = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${spell(String(part))}`));
  const name = parts.join("").slice(1);
  const [table, key = table] = path.filter((part) => typeof part === "string");
  const isNested = path.length > 1;
  // In TOML, a key that is added at the end of the file falls into its last table.
  const heading = typeof path[1] === "number" ? `[[${table}]]` : `[${table}]`;
  const move = key !== table && Object.hasOwn(shape.shape, key) ? `Move it above ${heading}.` : "";
  if (!unknown) {
    const problem = `${name} must be ${issue.message}, got ${describe(issue.input)}. ${move}`;
    throw new InputError(problem.trim(), "bad-option");
  }
  const inner = isNested ? shape.shape[table].unwrap() : shape;
  const keys = Object.keys((inner.element ?? inner).shape).map(spell);
  throw new InputError(`there is no key ${quote(name)}. ${move || advise(spell(key), keys)}`, "bad-option");
}

const MAX_BYTES = 1024 * 1024;

/** @throws An `InputError` with the code "bad-file" that names the line, and the likely slip. */
export async function parseToml(text: string): Promise<Record<string, unknown>> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const cause = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    let advice = "";
    if (/[“”‘’]/.test(line)) advice = ' Use straight quotes ("), not curly ones.';
    else if (line.includes("\u00a0")) advice = " It has a non-breaking space: type that space again.";
    else if (line.includes("\\")) advice = " Write paths with / in place of \\.";
    else if (/=\s*[^\s"'[{]/.test(line) && !cause.includes("redefine")) advice = " Text goes in quotes.";
    throw new InputError(
      `line ${error.line} is not valid TOML (${cause}): ${quote(line.trim())}.${advice}`,
      "bad-file",
    );
  }
}

/**
 * Reads a TOML file of options.
 *
 * @param check - Makes options of the file's keys. It also gets the folder that its paths start from, and its text.
 * @throws An `InputError` with the code "bad-file" that names the file, for any that `check` throws too.
 */
export async function readOptionFile<T>(
  path: string,
  check: (table: Record<string, unknown>, file: { folder: string; text: string }) => T | Promise<T>,
): Promise<T> {
  try {
    const text = decodeText(readLimited(path, "it", MAX_BYTES));
    return await check(await parseToml(text), { folder: dirname(resolve(path)), text });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`, "bad-file") : error;
  }
}

/** A file's `game`: a module's path starts from the file's folder, and a name stays as it is. */
export function resolveGameKey(game: string, folder: string): string {
  const path = resolve(folder, game);
  return /^\.|\.[cm]?[jt]s$/.test(game) && existsSync(path) ? path : game;
}
