import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFile, isInside } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { HANDOUT_FILES, isKitFile } from "../../games/kits";
import { findProgram } from "../../system/find-program";
import { buildInCopy } from "../build-in-copy";
import type { BuildTools, LanguageDriver, StagedBot, UnreadBot } from "../driver";
import { brokenBot } from "../errors";
import { mendScripts } from "../executable";
import { readSource } from "../file-set";
import { javaDefaults } from "../java/toolchain";
import { requireRunnable } from "../runnable";
import type { Tool } from "../toolchain";
import { MANIFEST, type Manifest, parseManifest } from "./parse";
import { findInstalled, isOwnFile } from "./programs";

const HAS_COMMAND = /^[ \t]*(run|build)[ \t]*=/m;

/** Adds what a folder's copy leaves out, but these commands may need: kit files, and the paths that they name. */
function addLeftOut({ game, files }: UnreadBot, folder: string, { build = [], run }: Manifest): void {
  const isKit = (name: string): boolean => isKitFile(game, name) && !HANDOUT_FILES.includes(name);
  const kitFiles = [...new Set(files.paths().map(dirname))].flatMap((inner) =>
    readdirSync(inner).flatMap((name) => (isKit(name) ? join(inner, name) : [])),
  );
  for (const path of [...kitFiles, ...build, ...run].map((word) => resolve(folder, word))) {
    if (isInside(path, folder) && isFile(path)) files.add(path);
  }
}

async function runBuild([program, ...args]: string[], { snapshot, home }: StagedBot, tools: BuildTools) {
  const own = { words: [program], needs: [], stamp: "" };
  const { words, stamp, ...tool } = isOwnFile(program) ? own : await findInstalled(program, home, tools);
  const failure = "its build command failed";
  return buildInCopy(tools, {
    ...tool,
    words: [...words, ...args],
    home,
    cacheKey: [snapshot.hash, stamp],
    failure,
  });
}

/** Any other language: a folder whose bot.toml says how to build and run it. */
export const manifest: LanguageDriver = {
  name: "manifest",
  endings: [],
  usualEndings: [],
  mainFileName: MANIFEST,

  findProject({ path, list }) {
    const main = readdirSync(path).find((name) => name.toLowerCase() === MANIFEST);
    if (!main || !isFile(join(path, main))) return undefined;
    const { sources, programs } = list("");
    // A bot in a known language may keep settings of its own under this name.
    const isSettings =
      sources.length + programs.length > 0 && !HAS_COMMAND.test(readSource(join(path, main), main));
    return isSettings ? undefined : { main, reason: "it says how to run the bot" };
  },

  async collect(bot) {
    const { main, files, ownsFolder } = bot;
    if (!ownsFolder)
      throw brokenBot(
        `a ${MANIFEST} describes its folder. Give that whole folder as the bot, or a zip of it.`,
      );
    const text = readSource(main, MANIFEST);
    files.set(main, Buffer.from(text));
    addLeftOut(bot, dirname(main), await parseManifest(text));
    mendScripts(files);
    return { main, usesKit: false, readsNeighbours: false };
  },

  async build(bot, tools) {
    const { memoryMb } = tools;
    const home = dirname(bot.main);
    const { build, run } = await parseManifest(readSource(bot.main, MANIFEST));
    // What a build prints is mostly progress, and no warning.
    if (build) await runBuild(build, { ...bot, home }, tools);
    const [program, ...args] = run;
    const own = isOwnFile(program) ? findProgram(program, home) : undefined;
    if (isOwnFile(program) && !(own && isInside(own, bot.home))) {
      const after = build ? " after its build" : "";
      throw brokenBot(`${MANIFEST} runs ${quote(program)}, but its folder has no such file${after}.`);
    }
    const tool: Tool = own ? { words: [own], needs: [] } : await findInstalled(program, home, tools);
    const java = program === "java" ? javaDefaults(memoryMb).env : {};
    const request = {
      words: [...tool.words, ...args],
      cwd: home,
      env: { ...tool.env, ...java },
      reads: [bot.home, ...tool.needs],
      memoryMb,
    };
    if (own) await requireRunnable(request, tools);
    return { command: tools.confine(request), isOwnProgram: own !== undefined && !tools.sandboxed };
  },
};
