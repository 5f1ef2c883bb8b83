// For builds that make many files, or that run a command of the entrant's choosing.
import { readFileSync, writeFileSync } from "node:fs";
import { remove } from "@arena/support/files";
import { MAX_FILES } from "../system/limits";
import { stageFiles } from "../system/staging";
import { withoutFolders } from "./blame";
import { firstLines, runStep, throughCache } from "./build-step";
import type { BuildContext, Program } from "./driver";
import { brokenBot, rewording } from "./errors";
import { copyHost, nodeNeeds } from "./toolchain";

/** One command that builds a bot. */
export interface CopyBuild extends Program {
  /** The bot's folder. The command runs in a copy of it, and what it makes or changes there is put here. */
  home: string;
  /** All that decides the result, besides the words. */
  cacheKey: readonly string[];
  /** Starts the message for a failure, such as "it does not compile". */
  failure: string;
  /** Where the copy lies in a sandbox, if that matters. It must be below /tmp. */
  placeInBox?: string;
  /** Set if only one program is kept of all that it makes: how its path ends, without .exe, and its name in `home`. */
  product?: { ending: string; name: string };
}

/** Leaves what the build made in `madeFile`, as the build's host prints it. */
async function runBuild(context: BuildContext, build: CopyBuild, madeFile: string) {
  const { home, words, needs, env, failure, product = null } = build;
  const host = await copyHost(context, "build-host.cjs");
  const outside = `${home}-copy`;
  const copy = context.sandboxed ? (build.placeInBox ?? "/tmp/build") : outside;
  const withOwnPaths = (text: string): string => withoutFolders(text, [copy]);
  const { output, errors } = await runStep(context, {
    words: [process.execPath, host, home, copy, JSON.stringify(product), ...words],
    needs: [host, ...needs, ...nodeNeeds()],
    cwd: home,
    env,
    failure,
  })
    .catch(rewording(withOwnPaths))
    .finally(() => remove(outside));
  writeFileSync(madeFile, output);
  return { warnings: firstLines(withOwnPaths(errors)) };
}

/** The build shared a box with the program that printed this, and so may have had a hand in it. */
function writeMadeFiles(printed: string, home: string): void {
  try {
    const made: [string, string][] = JSON.parse(printed).slice(0, MAX_FILES);
    const files = Object.fromEntries(made.map(([path, text]) => [path, Buffer.from(`${text}`, "base64")]));
    stageFiles({ files }, home);
  } catch (error) {
    const { syscall, code } = Object(error);
    if (syscall && !["EISDIR", "ENOTDIR", "ENAMETOOLONG"].includes(code)) throw error;
    throw brokenBot("its build left files that cannot be put in its folder.");
  }
}

/** Builds through the build cache. Gives what the build printed. */
export async function buildInCopy(context: BuildContext, build: CopyBuild): Promise<string> {
  const madeFile = `${build.home}-made`;
  try {
    const key = [...build.cacheKey, ...build.words];
    const { warnings = "" } = await throughCache(context, key, madeFile, () =>
      runBuild(context, build, madeFile),
    );
    writeMadeFiles(readFileSync(madeFile, "utf8"), build.home);
    return warnings;
  } finally {
    remove(madeFile);
  }
}
