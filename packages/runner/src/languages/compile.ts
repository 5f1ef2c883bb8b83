import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { remove, rename } from "@arena/support/files";
import { IS_WINDOWS } from "../system/child-processes";
import { type Fingerprints, findChanged, fingerprintsOf } from "../system/fingerprint";
import { hashOf } from "../system/hash";
import { runTool } from "../system/run-tool";
import { makeFolder } from "../system/staging";
import type { BuildTools } from "./driver";
import { brokenBot } from "./errors";

/** The file name of a bot that has been compiled to a program. */
export const PROGRAM_NAME = IS_WINDOWS ? "arena-bot.exe" : "arena-bot";
export const COMPILE_SECONDS = 60;
export const COMPILE_MEMORY_MB = 2048;
/** Its messages are searched for causes, such as a full disk. */
export const IN_ENGLISH = { LC_MESSAGES: "C" };
const SHOWN_LINES = 40;

/** One run of a compiler, which makes one file. */
export interface Compilation {
  /** The folder of the sources. The compiler runs in it, and the result is put there. */
  home: string;
  /** The result's file name. */
  name: string;
  /** All that decides the result: the sources' hash, and the compiler's version and flags. */
  cacheKey: readonly string[];
  /** The command that writes the result to `output`, and what it reads besides `home`. Not asked for if the cache has the result. */
  plan(output: string): Promise<{ words: string[]; reads: string[]; env?: Record<string, string> }>;
  /** The files outside `home` that the compiler reads. A cached result is used only while they are unchanged. */
  listInputs?(): Promise<string[]>;
  /** Words to add to the command for a second try after these errors, if any would help. */
  addWords?(errors: string): string[];
  /** A sentence to add to these errors, if one would help. */
  advise?(errors: string): string | undefined;
}

interface BuildRecord {
  warnings: string;
  inputs: Fingerprints;
}

/** A source's path as a compiler's argument, where a name that starts with "-" is a flag, and one with "@" a file of flags. */
export function sourceWord(path: string): string {
  return /^[-@]/.test(path) ? `./${path}` : path;
}

/** As much of a compiler's output as a message shows. */
export function firstLines(text: string): string {
  const lines = text.trimEnd().split("\n");
  return [...lines.slice(0, SHOWN_LINES), ...(lines.length > SHOWN_LINES ? ["(and more)"] : [])].join("\n");
}

/** Compiles through the build cache, in the sandbox if there is one. Gives the result's path and the compiler's warnings. */
export async function compile(
  tools: BuildTools,
  compilation: Compilation,
): Promise<{ path: string } & BuildRecord> {
  const { home, name } = compilation;
  const path = join(home, name);
  const recordFile = `${path}.json`;
  const readRecord = (): BuildRecord => JSON.parse(readFileSync(recordFile, "utf8"));
  // In the sandbox the sources are read-only, so the compiler gets a folder of its own to write in.
  const writes = `${home}-output`;
  const output = join(writes, name);

  const make = async (): Promise<void> => {
    // The sandbox shows a compiler only the system's own files. These are read first, so that an edit meanwhile shows.
    const inputs = fingerprintsOf((!tools.sandboxed && (await compilation.listInputs?.())) || []);
    const { words, reads, env } = await compilation.plan(output);
    makeFolder(writes, 0o777);
    const run = (moreWords: string[] = []) => {
      const request = {
        cwd: home,
        reads: [home, ...reads],
        writes,
        memoryMb: COMPILE_MEMORY_MB,
        env: { ...IN_ENGLISH, ...env },
      };
      const command = tools.confine({ ...request, words: [...words, ...moreWords] });
      return runTool(command, { timeoutMs: COMPILE_SECONDS * 1000, signal: tools.signal });
    };
    const first = await run();
    const moreWords = (first.code !== 0 && compilation.addWords?.(first.errors)) || [];
    const { code, errors, timedOut } = moreWords.length > 0 ? await run(moreWords) : first;
    if (timedOut) throw brokenBot(`it did not compile within ${COMPILE_SECONDS} s.`);
    if (code !== 0 || !existsSync(output)) {
      const lines = ["it does not compile:", firstLines(errors), compilation.advise?.(errors)];
      throw brokenBot(lines.filter(Boolean).join("\n"));
    }
    writeFileSync(recordFile, JSON.stringify({ warnings: firstLines(errors), inputs } satisfies BuildRecord));
    rename(output, path);
  };

  try {
    // A build from outside the sandbox could have included any file on the machine, so the two never mix.
    const key = hashOf([...compilation.cacheKey, String(tools.sandboxed)]);
    const isFresh = (): boolean => findChanged(readRecord().inputs) === undefined;
    await (tools.debugging ? make() : tools.cached({ key, paths: [path, recordFile], make, isFresh }));
  } finally {
    remove(writes);
  }
  chmodSync(path, 0o755);
  return { path, ...readRecord() };
}
