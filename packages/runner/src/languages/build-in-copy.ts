// For builds that make many files, or that run a command of the entrant's choosing.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { remove } from "@arena/support/files";
import { hashOf } from "../system/hash";
import { MAX_BOT_BYTES, MAX_FILES } from "../system/limits";
import { runTool } from "../system/run-tool";
import { stageFiles, writeStaged } from "../system/staging";
import { withoutFolders } from "./blame";
import { COMPILE_MEMORY_MB, COMPILE_SECONDS, firstLines, IN_ENGLISH } from "./compile";
import type { BuildTools } from "./driver";
import { brokenBot } from "./errors";
import { stageHost } from "./host-programs";
import { installedBeside, type Tool } from "./toolchain";

/** Room for the most that a build may leave, in base64 and with its names. */
const MAX_PRINTED = 2 * MAX_BOT_BYTES;

/** One command that builds a bot. */
export interface CopyBuild extends Tool {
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

async function runBuild(tools: BuildTools, build: CopyBuild): Promise<{ printed: string; warnings: string }> {
  const { home, words, needs, env, product = null } = build;
  const host = await stageHost(tools, "build-host.cjs");
  const outside = `${home}-copy`;
  const copy = tools.sandboxed ? (build.placeInBox ?? "/tmp/build") : outside;
  const command = tools.confine({
    words: [process.execPath, host, home, copy, JSON.stringify(product), ...words],
    cwd: home,
    env: { ...IN_ENGLISH, ...env },
    reads: [home, host, ...needs, ...installedBeside(process.execPath, ["lib"])],
    builds: true,
    memoryMb: COMPILE_MEMORY_MB,
  });
  let printed = "";
  const onOutput = (text: string): boolean => {
    printed += text;
    return printed.length <= MAX_PRINTED;
  };
  const options = { timeoutMs: COMPILE_SECONDS * 1000, signal: tools.signal, onOutput };
  const { code, errors, timedOut } = await runTool(command, options).finally(() => remove(outside));
  if (timedOut) throw brokenBot(`it did not build within ${COMPILE_SECONDS} s.`);
  const said = firstLines(withoutFolders(errors, [copy]));
  if (code !== 0) throw brokenBot(`${build.failure}:\n${said || `It exited with status ${code}.`}`);
  return { printed, warnings: said };
}

/** The build shared a box with the program that printed this, and so may have had a hand in it. */
function stageMadeFiles(printed: string, home: string): void {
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

/** Builds through the build cache, in the sandbox if there is one. Gives what the build printed. */
export async function buildInCopy(tools: BuildTools, build: CopyBuild): Promise<string> {
  const [madeFile, warningsFile] = ["made.json", "made.log"].map((name) => join(`${build.home}-made`, name));
  const make = async (): Promise<void> => {
    const { printed, warnings } = await runBuild(tools, build);
    writeFileSync(madeFile, printed);
    writeFileSync(warningsFile, warnings);
  };
  try {
    writeStaged(warningsFile, "");
    // A build from outside the sandbox could have read any file on the machine, so the two never mix.
    const key = hashOf([...build.cacheKey, ...build.words, String(tools.sandboxed)]);
    await tools.cached({ key, paths: [madeFile, warningsFile], make });
    stageMadeFiles(readFileSync(madeFile, "utf8"), build.home);
    return readFileSync(warningsFile, "utf8");
  } finally {
    remove(`${build.home}-made`);
  }
}
