import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { isFile, isInside } from "@arena/support/files";
import { parseToml } from "@arena/support/options";
import { quote, suggest } from "@arena/support/text";
import { HANDOUT_FILES, isKitFile } from "../games/kits";
import { findProgram } from "../system/find-program";
import { buildInCopy } from "./build-in-copy";
import type { BuildContext, CopiedBot, LanguageDriver, Program, UnreadBot } from "./driver";
import { brokenBot } from "./errors";
import { mendScripts } from "./executable";
import { readSource } from "./file-set";
import { compilerOf, findJava, javaDefaults } from "./java/toolchain";
import { findPython } from "./python/toolchain";
import { findCargo, findRustc } from "./rust/toolchain";
import { installedBeside, type Tool } from "./toolchain";

const BOT_TOML = "bot.toml";
const EXAMPLES = { build: '["go", "build", "-o", "bot", "main.go"]', run: '["./bot"]' };
const KEYS = Object.keys(EXAMPLES);
const SHELL_WORDS = ["&&", "||", "|", ">", "<"];

/** What a bot.toml says: each command as a program and its arguments. */
interface BotToml {
  build?: string[];
  run: string[];
}

function checkCommand(key: keyof BotToml, value: unknown): string[] {
  const isWord = (word: unknown): word is string => typeof word === "string" && !word.includes("\0");
  if (!Array.isArray(value) || !value.every(isWord) || !value[0]) {
    const got = value === undefined ? "but it is missing" : `got ${quote(value)}`;
    throw brokenBot(`${key} must be a list of words in quotes, such as ${EXAMPLES[key]}, ${got}.`);
  }
  const shellWord = value.find((word) => SHELL_WORDS.includes(word));
  if (shellWord)
    throw brokenBot(`${key} has ${quote(shellWord)}, but no shell reads it. Put the commands in a script.`);
  return value;
}

/** @throws An `InputError` with the code "broken-bot" that names the line or key at fault. */
export async function parseBotToml(text: string): Promise<BotToml> {
  try {
    const table = await parseToml(text);
    const unknown = Object.keys(table).find((key) => !KEYS.includes(key));
    if (unknown !== undefined)
      throw brokenBot(`there is no key ${quote(unknown)}. ${suggest(unknown, KEYS, "keys")}`);
    const hasBuild = table.build !== undefined && !(Array.isArray(table.build) && table.build.length === 0);
    return {
      ...(hasBuild && { build: checkCommand("build", table.build) }),
      run: checkCommand("run", table.run),
    };
  } catch (error) {
    throw error instanceof InputError ? brokenBot(`${BOT_TOML}: ${error.message}`) : error;
  }
}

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
function isOwnFile(word: string): boolean {
  return /^(?![\\/]|[a-z]:).*[\\/]/i.test(word);
}

/** An installed program. Its size and age stand for its version. */
async function findInstalled(word: string, home: string, context: BuildContext): Promise<Tool> {
  if (isFile(join(home, word)) && !findProgram(word))
    throw brokenBot(`${BOT_TOML} names ${quote(word)}. For the bot's own file, write "./${word}".`);
  // A box shows only the system's folders, or what the PATH leads to. A path of the entrant's choice opens nothing.
  const isPath = word !== basename(word);
  const find = KNOWN.get(word) ?? (async () => installed(word));
  const tool = await context.once(`program ${word}`, find);
  const { size, mtimeMs } = statSync(tool.words[0]);
  return { ...tool, ...(isPath && { words: [word], needs: [] }), version: `${size} ${mtimeMs}` };
}

const HAS_COMMAND = /^[ \t]*(run|build)[ \t]*=/m;

/** Adds what a folder's copy leaves out, but these commands may need: kit files, and the paths that they name. */
function addLeftOut({ game, files }: UnreadBot, folder: string, { build = [], run }: BotToml): void {
  const isKit = (name: string): boolean => isKitFile(game, name) && !HANDOUT_FILES.includes(name);
  const kitFiles = [...new Set(files.paths().map(dirname))].flatMap((inner) =>
    readdirSync(inner).flatMap((name) => (isKit(name) ? join(inner, name) : [])),
  );
  for (const path of [...kitFiles, ...build, ...run].map((word) => resolve(folder, word))) {
    if (isInside(path, folder) && isFile(path)) files.add(path);
  }
}

async function runBuild([program, ...args]: string[], { snapshot, cwd }: CopiedBot, context: BuildContext) {
  const own = { words: [program], needs: [], version: "" };
  const tool = isOwnFile(program) ? own : await findInstalled(program, cwd, context);
  const words = [...tool.words, ...args];
  const cacheKey = [snapshot.hash, tool.version];
  // What a build prints is mostly progress, and no warning.
  await buildInCopy(context, { ...tool, words, home: cwd, cacheKey, failure: "its build command failed" });
}

/** Any other language: a folder whose bot.toml says how to build and run it. */
export const botToml: LanguageDriver = {
  name: "manifest",
  endings: [],
  usualEndings: [],
  mainFileName: BOT_TOML,

  findProject({ path, list }) {
    const main = readdirSync(path).find((name) => name.toLowerCase() === BOT_TOML);
    if (!main || !isFile(join(path, main))) return undefined;
    const { sources, programs } = list("");
    // A bot in a known language may keep settings of its own under this name.
    const isSettings =
      sources.length + programs.length > 0 && !HAS_COMMAND.test(readSource(join(path, main), main));
    return isSettings ? undefined : { main, reason: "it says how to run the bot" };
  },

  async collect(bot) {
    const { main, files } = bot;
    const text = readSource(main, BOT_TOML);
    files.set(main, Buffer.from(text));
    addLeftOut(bot, dirname(main), await parseBotToml(text));
    mendScripts(files);
    return { usesKit: false };
  },

  async build(bot, context) {
    const { build, run } = await parseBotToml(readSource(bot.main, BOT_TOML));
    if (build) await runBuild(build, bot, context);
    const [program, ...args] = run;
    if (!isOwnFile(program)) {
      const { words, needs, env } = await findInstalled(program, bot.cwd, context);
      const java = program === "java" && javaDefaults(context.memoryMb).env;
      return { words: [...words, ...args], needs, env: { ...env, ...java } };
    }
    const own = findProgram(program, bot.cwd);
    if (own && isInside(own, bot.home)) return { words: [own, ...args], needs: [], isOwnProgram: true };
    const after = build ? " after its build" : "";
    throw brokenBot(`${BOT_TOML} runs ${quote(program)}, but its folder has no such file${after}.`);
  },
};
