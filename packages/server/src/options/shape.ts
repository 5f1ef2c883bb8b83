import { MAX_BOT_BYTES, MAX_CONCURRENCY, MAX_ROUNDS, MAX_STAGES, MEMORY_MB } from "@arena/runner/internal";
import { optionTypes } from "@arena/support/options";
import { z } from "zod";
import { isJoinCode, JOIN_CODE_RULE } from "../accounts/names";
import { LANGUAGE_NAMES } from "../core/languages";
import { MAX_PEOPLE } from "../core/options";
import { finalsFormat } from "../finals/routes";
import { MATCHES } from "../milestones/chances";

const { text, number, trueOrFalse } = optionTypes(z);
const megabytes = (max: number) => number(0.001, max, { whole: false });
const TABLE = "a table, under a line with its name in square brackets";
const ORIGIN = 'an address with no path, such as "https://arena.example.org"';

const LANGUAGES = 'a list, such as ["python", "typescript"]';
const OTHER_SPELLINGS = new Map([
  ["javascript", "typescript"],
  ["c++", "cpp"],
]);

function toLanguage(typed: unknown): unknown {
  if (typeof typed !== "string") return typed;
  const name = typed.trim().toLowerCase();
  return OTHER_SPELLINGS.get(name) ?? name;
}

const language = z.preprocess(toLanguage, z.enum(LANGUAGE_NAMES, `one of ${LANGUAGE_NAMES.join(", ")}`));

export const MILESTONE_TABLES = "a list of tables, each under a line that says [[milestones]]";
export const MILESTONE = z.strictObject(
  {
    name: text("Week 2"),
    beat: text("random"),
    by: z.date("a date and time, such as 2030-06-01 15:00").optional(),
    matches: number(MATCHES.min, MATCHES.max).optional(),
    points: number(1, MATCHES.max).optional(),
  },
  "a table, under a line that says [[milestones]]",
);

/** The options that are the server's own. The runner checks those that it shares. */
export const OPTIONS = z
  .object({
    dir: text("contest"),
    host: text("0.0.0.0"),
    port: number(0, 65535),
    publicUrl: z
      .url({ protocol: /^https?$/, error: ORIGIN, abort: true })
      .refine((url) => new URL(url).href === `${new URL(url).origin}/`, ORIGIN),
    title: text("Spring cup").max(100, "at most 100 characters"),
    joinCode: z
      .union([z.string(), z.int().transform(String)], JOIN_CODE_RULE)
      .refine(isJoinCode, JOIN_CODE_RULE),
    public: trueOrFalse,
    deadline: z.date("a date and time, such as 2030-06-01 15:00"),
    freeze: z.date("a date and time, such as 2030-06-01 14:45"),
    languages: z.array(language, LANGUAGES).min(1, LANGUAGES),
    houseBots: z.array(text("random"), 'a list, such as ["random", "champion"]'),
    milestones: z.array(MILESTONE, MILESTONE_TABLES),
    isolation: z.enum(["sandbox", "wasm", "process"], '"sandbox", "wasm" or "process"'),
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
          entrants: number(1, MAX_PEOPLE),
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
