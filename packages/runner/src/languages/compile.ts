import { chmodSync, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { remove, rename } from "@arena/support/files";
import { IS_WINDOWS } from "../system/child-processes";
import { fingerprintOf } from "../system/hash";
import { makeFolder } from "../system/staging";
import { type BuildRecord, firstLines, runStep, throughCache } from "./build-step";
import type { BuildContext, Program } from "./driver";
import { brokenBot } from "./errors";

/** The file name of a bot that has been compiled to a program. */
export const PROGRAM_NAME = IS_WINDOWS ? "arena-bot.exe" : "arena-bot";

/** One run of a compiler, which makes one file. */
export interface Compilation {
  /** Where the result belongs. The compiler runs in that folder, which has the sources. */
  path: string;
  /** All that decides the result: the sources' hash, and the compiler's version and flags. */
  cacheKey: readonly string[];
  /** The compiler with all its arguments but -o. Not asked for if the cache has the result. */
  plan(): Program | Promise<Program>;
  /** The files outside that folder that the compiler reads. */
  listInputs?(): Promise<string[]>;
  /** Words to add to the command for a second try after these errors, if any would help. */
  addWords?(errors: string): string[];
  /** A sentence to add to these errors, if one would help. */
  advise?(errors: string): string | undefined;
}

/** A source's path as a compiler's argument, where a name that starts with "-" is a flag, and one with "@" a file of flags. */
export function sourceWord(path: string): string {
  return /^[-@]/.test(path) ? `./${path}` : path;
}

/** Compiles through the build cache. */
export async function compile(context: BuildContext, compilation: Compilation): Promise<BuildRecord> {
  const { path, cacheKey } = compilation;
  const cwd = dirname(path);
  // In the sandbox the sources are read-only, so the compiler gets a folder of its own to write in.
  const writes = `${cwd}-output`;
  const output = join(writes, basename(path));

  const make = async (): Promise<BuildRecord> => {
    // The sandbox shows a compiler only the system's own files. These are read first, so that an edit meanwhile shows.
    const paths = (!context.sandboxed && (await compilation.listInputs?.())) || [];
    const inputs = Object.fromEntries(paths.map((input) => [input, fingerprintOf(input)]));
    const compiler = await compilation.plan();
    makeFolder(writes, 0o777);
    const run = (moreWords: string[]) =>
      runStep(context, { ...compiler, words: [...compiler.words, "-o", output, ...moreWords], cwd, writes });
    const first = await run([]);
    const moreWords = (first.code !== 0 && compilation.addWords?.(first.errors)) || [];
    const { code, errors } = moreWords.length > 0 ? await run(moreWords) : first;
    if (code !== 0 || !existsSync(output)) {
      const lines = ["it does not compile:", firstLines(errors), compilation.advise?.(errors)];
      throw brokenBot(lines.filter(Boolean).join("\n"));
    }
    rename(output, path);
    return { warnings: firstLines(errors), inputs };
  };

  const record = await throughCache(context, cacheKey, path, make).finally(() => remove(writes));
  chmodSync(path, 0o755);
  return record;
}
