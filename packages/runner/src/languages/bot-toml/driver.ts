import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFile, isInside } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { HANDOUT_FILES, isKitFile } from "../../games/kits";
import { findProgram } from "../../system/find-program";
import { buildInCopy } from "../build-in-copy";
import type { BuildContext, CopiedBot, LanguageDriver, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { mendScripts } from "../executable";
import { readSource } from "../file-set";
import { javaDefaults } from "../java/toolchain";
import { BOT_TOML, type BotToml, parseBotToml } from "./parse";
import { findInstalled, isOwnFile } from "./programs";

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

async function runBuild(
  [program, ...args]: string[],
  { snapshot, cwd: home }: CopiedBot,
  context: BuildContext,
) {
  const own = { words: [program], needs: [], version: "" };
  const tool = isOwnFile(program) ? own : await findInstalled(program, home, context);
  const words = [...tool.words, ...args];
  const cacheKey = [snapshot.hash, tool.version];
  // What a build prints is mostly progress, and no warning.
  await buildInCopy(context, { ...tool, words, home, cacheKey, failure: "its build command failed" });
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
