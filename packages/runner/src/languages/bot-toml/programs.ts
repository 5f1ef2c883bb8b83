// Finds the programs that a bot.toml names, and what they need in a sandbox.
import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { isFile, isInside } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { findProgram } from "../../system/find-program";
import type { BuildContext, Program } from "../driver";
import { brokenBot } from "../errors";
import { compilerOf, findJava } from "../java/toolchain";
import { findPython } from "../python/toolchain";
import { findCargo, findRustc } from "../rust/toolchain";
import { installedBeside, type Tool } from "../toolchain";
import { BOT_TOML } from "./parse";

/** These are often a version manager's shims, which cannot work in a sandbox, so the drivers find the real ones. */
const KNOWN = new Map<string, () => Promise<Program>>([
  ["python", findPython],
  ["python3", findPython],
  ["java", findJava],
  ["javac", () => findJava().then(compilerOf)],
  ["rustc", findRustc],
  ["cargo", findCargo],
]);

function installed(name: string): Program {
  const path = findProgram(name);
  if (!path) {
    const advice = name.includes(" ")
      ? "Give each word quotes of its own."
      : "Use a program that this machine has, or ask for it to be installed.";
    // The entrant chose this name, so its absence must not stop a whole run.
    throw brokenBot(`${BOT_TOML} needs ${quote(name)}, which is not installed. ${advice}`);
  }
  // The entrant chose this name, so a folder is shown whole only if it is that program's alone, as /usr/local/go is.
  const real = realpathSync(path);
  const root = dirname(dirname(real));
  const isOwnRoot =
    basename(root).replace(/-?\d[\d.]*$/, "") === basename(real) && !isInside(homedir(), root);
  return {
    words: [real === path || !isOwnRoot ? path : real],
    needs: isOwnRoot ? [root] : installedBeside(path, ["lib"]),
  };
}

/** Whether a command's first word is a file of the bot's own, and no installed program. */
export function isOwnFile(word: string): boolean {
  return /^(?![\\/]|[a-z]:).*[\\/]/i.test(word);
}

/** An installed program. Its size and age stand for its version. */
export async function findInstalled(word: string, home: string, context: BuildContext): Promise<Tool> {
  if (isFile(join(home, word)) && !findProgram(word))
    throw brokenBot(`${BOT_TOML} names ${quote(word)}. For the bot's own file, write "./${word}".`);
  // A box shows only the system's folders, or what the PATH leads to. A path of the entrant's choice opens nothing.
  const isPath = word !== basename(word);
  const find = KNOWN.get(word) ?? (async () => installed(word));
  const tool = await context.once(`program ${word}`, find);
  const { size, mtimeMs } = statSync(tool.words[0]);
  return { ...tool, ...(isPath && { words: [word], needs: [] }), version: `${size} ${mtimeMs}` };
}
