import { InputError } from "@arena/game";
import { MAX_CONCURRENCY, MEMORY_MB } from "@arena/runner/internal";
import { MAX_BOT_BYTES, MAX_BOTS, MAX_ROUNDS, MAX_STAGES } from "@arena/runner/internal/server";
import { formatCount, quote, suggest } from "@arena/support/text";
import { z } from "zod";
import { isJoinCode, JOIN_CODE_RULE } from "../accounts/names";
import type { Quotas } from "../core/options";
import { finalsFormat } from "../finals/routes";

export const DEFAULT_QUOTAS: Quotas = {
  entrants: MAX_BOTS,
  uploadMb: 10,
  entrantMb: 200,
  uploadsPerMinute: 5,
  challengesPerMinute: 10,
  replaysMb: 500,
};

export function quotedText(example: string) {
  const expected = `text in quotes, such as "${example}"`;
  return z.string(expected).trim().min(1, expected);
}

/** A number in quotes counts too. */
function number(min: number, max: number, { whole = true } = {}) {
  const expected = `a ${whole ? "whole " : ""}number from ${min} to ${formatCount(max)}`;
  const unquote = (value: unknown) =>
    typeof value === "string" && /^[\d.]+$/.test(value) ? Number(value) : value;
  return z.preprocess(
    unquote,
    (whole ? z.int(expected) : z.number(expected)).min(min, expected).max(max, expected),
  );
}

const megabytes = (max: number) => number(0.001, max, { whole: false });
const TABLE = "a table, under a line with its name in square brackets";
const ORIGIN = 'an address with no path, such as "https://arena.example.org"';

/** The options that are the server's own. The runner checks those that it shares. */
export const OPTIONS = z
  .object({
    dir: quotedText("contest"),
    host: quotedText("0.0.0.0"),
    port: number(0, 65535),
    publicUrl: z
      .url({ protocol: /^https?$/, error: ORIGIN, abort: true })
      .refine((url) => new URL(url).href === `${new URL(url).origin}/`, ORIGIN),
    title: quotedText("Spring cup").max(100, "at most 100 characters"),
    joinCode: z
      .union([z.string(), z.int().transform(String)], JOIN_CODE_RULE)
      .refine(isJoinCode, JOIN_CODE_RULE),
    public: z.boolean("true or false, without quotes"),
    deadline: z.date("a date and time, such as 2030-06-01 15:00"),
    freeze: z.date("a date and time, such as 2030-06-01 14:45"),
    houseBots: z.array(quotedText("random"), 'a list, such as ["random", "champion"]'),
    isolation: z.enum(["sandbox", "process"], '"sandbox" or "process"'),
    memoryMb: number(MEMORY_MB.min, MEMORY_MB.max),
    jobs: number(1, MAX_CONCURRENCY),
    finals: z
      .strictObject(
        {
          format: z.enum(finalsFormat.options, '"round-robin", "swiss" or "knockout"'),
          rounds: number(1, MAX_ROUNDS),
          stages: number(1, MAX_STAGES),
        },
        TABLE,
      )
      .partial(),
    quotas: z
      .strictObject(
        {
          entrants: number(1, MAX_BOTS),
          uploadMb: megabytes(MAX_BOT_BYTES / 2 ** 20),
          entrantMb: megabytes(1_000_000),
          uploadsPerMinute: number(1, 10_000),
          challengesPerMinute: number(1, 10_000),
          replaysMb: megabytes(1_000_000),
        },
        TABLE,
      )
      .partial(),
  })
  .partial();

function keysAt(shape: z.ZodObject, [table]: PropertyKey[]): string[] {
  return Object.keys((table === undefined ? shape : shape.shape[String(table)].unwrap()).shape);
}

function describe(value: unknown): string {
  if (!(value instanceof Date)) return quote(value);
  return Number.isNaN(value.getTime()) ? "no valid time" : value.toISOString();
}

/**
 * Parses options, or says what is wrong with the first bad one.
 *
 * @param spell - How the user writes an option's name.
 */
export function checkOptions<Shape extends z.ZodObject>(
  shape: Shape,
  given: unknown,
  spell: (name: string) => string = String,
): z.infer<Shape> {
  const parsed = shape.safeParse(given, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const isUnknown = issue.code === "unrecognized_keys";
  const names = [...issue.path, isUnknown && issue.keys[0]].filter((part) => typeof part === "string");
  const [table, key = table] = names;
  const path = names.map(spell).join(".");
  // In TOML, a key that is added at the end of the file falls into its last table.
  const move = key !== table && Object.hasOwn(shape.shape, key) ? `Move it above [${table}].` : undefined;
  const problem = isUnknown
    ? `there is no key ${quote(path)}. ${move ?? suggest(spell(key), keysAt(shape, issue.path).map(spell), "keys")}`
    : `${path} must be ${issue.message}, got ${describe(issue.input)}. ${move ?? ""}`;
  throw new InputError(problem.trim(), "bad-option");
}
