import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { replaceFile } from "@arena/support/files";
import { cacheFolder } from "../system/cache-folder";
import { type Fingerprints, findChanged, hashOf } from "../system/hash";
import { MAX_BOT_BYTES } from "../system/limits";
import { runTool, type ToolResult } from "../system/run-tool";
import type { BuildContext, Program } from "./driver";
import { brokenBot } from "./errors";

const SECONDS = 60;
const MEMORY_MB = 2048;
/** Room for the most that a build may leave, in base64 and with its names. */
const MAX_PRINTED = 2 * MAX_BOT_BYTES;
/** Its messages are searched for causes, such as a full disk. */
const IN_ENGLISH = { LC_MESSAGES: "C" };
const SHOWN_LINES = 40;

/** One run of a program that builds or inspects a bot. */
export interface BuildStep extends Program {
  /** The folder that it runs in, and can read. */
  cwd: string;
  /** One folder that it may write to. */
  writes?: string;
  input?: string;
  /** Starts the message if it fails, such as "it does not compile". Without this, a failure is returned. */
  failure?: string;
}

/** As much of a compiler's output as a message shows. */
export function firstLines(text: string): string {
  const lines = text.trimEnd().split("\n");
  return [...lines.slice(0, SHOWN_LINES), ...(lines.length > SHOWN_LINES ? ["(and more)"] : [])].join("\n");
}

/** Runs a step within a build's limits, in the sandbox if there is one. The result has all of its output. */
export async function runStep(context: BuildContext, step: BuildStep): Promise<ToolResult> {
  const { words, needs, cwd, writes, input, failure } = step;
  const env = { ...IN_ENGLISH, ...step.env };
  const reads = [cwd, ...needs];
  const command = context.confine({ words, cwd, env, reads, writes, builds: true, memoryMb: MEMORY_MB });
  let output = "";
  const onOutput = (text: string): boolean => {
    output += text;
    return output.length <= MAX_PRINTED;
  };
  const { signal } = context;
  const result = await runTool(command, { input, onOutput, timeoutMs: SECONDS * 1000, signal });
  const { code, errors, timedOut } = result;
  if (timedOut) throw brokenBot(`it did not build within ${SECONDS} s.`);
  if (failure && code !== 0)
    throw brokenBot(`${failure}:\n${firstLines(errors) || `It exited with status ${code}.`}`);
  return { ...result, output };
}

/** What is kept beside a built file. */
export interface BuildRecord {
  warnings?: string;
  /** The files of this machine that the build read. It is used again only while they are unchanged. */
  inputs?: Fingerprints;
}

/**
 * Copies a file from the cache to `path`, or else has `make` write it there, and stores it.
 *
 * @param key - All that is known beforehand to decide the result.
 */
export async function throughCache(
  context: BuildContext,
  key: readonly (string | Uint8Array)[],
  path: string,
  make: () => Promise<BuildRecord>,
): Promise<BuildRecord> {
  // A debugger looks for the sources where they were compiled.
  if (context.debugging) return make();
  // A build from outside the sandbox could have read any file on the machine, so the two never mix.
  const stored = join(cacheFolder(), "builds", hashOf([...key, String(context.sandboxed)]));
  // The record is read first and written last, so it never vouches for a file that is older than itself.
  const recordFile = `${stored}.json`;
  try {
    const record: BuildRecord = JSON.parse(readFileSync(recordFile, "utf8"));
    copyFileSync(stored, path);
    if (findChanged(record.inputs ?? {}) === undefined) return record;
  } catch {
    // The cache does not have it, or not all of it.
  }
  const record = await make();
  context.cachedFiles.push(stored, recordFile);
  try {
    mkdirSync(dirname(stored), { recursive: true, mode: 0o700 });
    replaceFile(stored, (draft) => copyFileSync(path, draft));
    replaceFile(recordFile, (draft) => writeFileSync(draft, JSON.stringify(record)));
  } catch {
    // Without a cache that can be written, the next run builds again.
  }
  return record;
}
