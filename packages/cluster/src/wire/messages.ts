// What coordinators and workers write for each other, as JSON. Each side checks all that it reads.
import { InputError } from "@arena/game";
import { ISOLATIONS, MAX_CONCURRENCY, MEMORY_MB } from "@arena/runner/internal";
import { z } from "zod";

/** Raised whenever a message changes, or a worker must do more for a bot. A {@link Status} must never change, since it carries the refusal. */
export const WIRE_VERSION = 6;
export const MAX_BATCH_MATCHES = 500;
export const MAX_REASON_LENGTH = 4000;

export const sha256 = z.string().regex(/^[\da-f]{64}$/);
const count = z.int().min(0);
const duration = z.number().min(0);
const pair = <T extends z.ZodType>(item: T) => z.tuple([item, item]);

export const versionSchema = z.object({ wireVersion: count });

/** A session's config, without anything that names a path or a module. */
export const runSchema = versionSchema.extend({
  gameName: z.string().max(200),
  rulesVersion: z.number(),
  /** For a game that is a module of the user's, the hash of its code. */
  moduleHash: sha256.optional(),
  settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  time: z.object({ bankMs: duration, incrementMs: duration }).nullable(),
  isolation: z.enum(ISOLATIONS),
  /** Under "wasm", the coordinator's runtimes and rates, which decide a match. */
  wasmVersion: sha256.optional(),
  memoryMb: z.int().min(MEMORY_MB.min).max(MEMORY_MB.max),
  /** The coordinator's system and processor, which compiled programs are made for. */
  platform: z.string().max(100),
  /** The bots that the run started with. A worker that cannot build one of them refuses the whole run. */
  digests: z.array(sha256).max(10_000),
});
export type RunDescription = z.infer<typeof runSchema>;

const job = z.object({
  id: z.int(),
  seed: z.string(),
  players: pair(z.object({ name: z.string(), hash: sha256, params: z.record(z.string(), z.number()) })),
  replay: z.enum(["always", "forfeit", "never"]),
  replayIfLost: pair(z.boolean()).optional(),
});

/** The data of one BullMQ job. */
export const batchSchema = z.object({
  batch: count,
  jobs: z.array(job).min(1).max(MAX_BATCH_MATCHES),
  /** The digest of each bot that the jobs name, by its hash. */
  digests: z.record(sha256, sha256),
});
export type Batch = z.infer<typeof batchSchema>;

const fault = z.object({ kind: z.enum(["crash", "timeout", "illegal"]), turn: z.int(), message: z.string() });
const result = z.object({
  id: z.int(),
  turns: count,
  winner: z.literal([0, 1]).nullable(),
  scores: pair(z.number()),
  faults: pair(fault.nullable()),
  clocks: pair(z.object({ startupMs: z.number(), usedMs: z.number(), slowestMs: z.number() })),
  traces: pair(z.string()),
  replay: z.string().nullable(),
});

const status = z.object({
  kind: z.literal("status"),
  worker: z.string().max(100),
  name: z.string().max(300),
  jobs: z.int().min(1).max(MAX_CONCURRENCY),
  state: z.enum(["building", "playing", "refusing", "leaving"]),
  reason: z.string().max(MAX_REASON_LENGTH),
});
/** How a worker stands with one run. It says so every tick. */
export type Status = z.infer<typeof status>;

const played = z.object({
  kind: z.literal("played"),
  batch: count,
  elapsedMs: duration,
  results: z.array(result).min(1),
});
/** The results of a batch, or of a part of it that took long enough. */
export type BatchReport = z.infer<typeof played>;

const declined = z.object({
  kind: z.literal("declined"),
  batch: count,
  worker: z.string().max(100),
  hash: sha256,
  reason: z.string().max(MAX_REASON_LENGTH),
});
/** Says that a worker cannot play a batch, since a bot that was added later does not build or load there. */
export type Declined = z.infer<typeof declined>;

export const reportSchema = z.discriminatedUnion("kind", [status, played, declined]);
export type Report = z.infer<typeof reportSchema>;

/** The error for a message that the other side should never have written. */
export function badMessage(problem: string): InputError {
  return new InputError(problem, "bad-message");
}

/** @throws An `InputError` that names `what`, and the first thing wrong with it. */
export function check<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw badMessage(`${what} is malformed${path.length > 0 ? ` at ${path.join(".")}` : ""}: ${message}.`);
}

/** Like {@link check}, for JSON text. */
export function parse<T>(schema: z.ZodType<T>, text: string, what: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw badMessage(`${what} is not JSON.`);
  }
  return check(schema, value, what);
}
