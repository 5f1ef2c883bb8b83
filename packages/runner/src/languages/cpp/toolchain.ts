import { isAbsolute, join, posix } from "node:path";
import { hashOf } from "../../system/hash";
import { writeStaged } from "../../system/staging";
import { runStep } from "../build-step";
import { compile } from "../compile";
import type { BuildContext, Program, Toolset } from "../driver";
import { isBotsFault, machineFault } from "../errors";
import { textOf } from "../snapshot";
import { ask, findTool, installedBeside, type Tool } from "../toolchain";
import { cppIncludes } from "./sources";

/** A way to compile C++. */
export interface CppCompiler {
  /** Its version and its flags. */
  cacheKey: string[];
  /**
   * The compiler with those flags. It is asked for only if the cache lacks a build, so it may take a while.
   *
   * @param objects - If a whole program is wanted, the compiled files to link it with.
   */
  prepare(objects?: readonly string[]): Program | Promise<Program>;
}

export const withWords = (program: Program, ...more: string[]): Program => ({
  ...program,
  words: [...program.words, ...more],
});

/** The stack that Linux and macOS give a program. Windows gives 1 or 2 MB, unless the linker asks for more. */
export const STACK_BYTES = 8 * 2 ** 20;

/** What makes a program for Windows play as it would elsewhere. Without -static, it needs MinGW's DLLs on the PATH. */
export function flagsForTarget(target: string): string[] {
  if (/mingw|windows-gnu/.test(target)) return ["-static", `-Wl,--stack,${STACK_BYTES}`];
  return target.includes("windows-msvc") ? [`-Wl,/STACK:${STACK_BYTES}`] : [];
}

const WANTED = {
  variable: "CXX",
  what: "C++ compiler",
  advice:
    'Install g++ or clang++: "apt install g++" on Debian or Ubuntu, "xcode-select --install" on macOS, or MSYS2 on Windows.',
};

/** A compiler, with the flags that every bot gets. */
export function findCompiler(): Promise<Tool> {
  return findTool(WANTED, ["g++", "clang++", "c++"], async (words) => {
    const version = (await ask([...words, "--version"]))?.output;
    if (version === undefined) return undefined;
    const standard = (await ask([...words, "-std=c++20", "-x", "c++", "-E", "-"])) ? "c++20" : "c++17";
    const target = (await ask([...words, "-dumpmachine"]))?.output.trim() || "lib";
    const needs = installedBeside(words[0], ["bin", "lib", "lib64", "libexec", "include", target]);
    return { words: [...words, `-std=${standard}`, "-O2", ...flagsForTarget(target)], needs, version };
  });
}

/** Names a compiler with the flags that an author's own build should share. */
export function describeCompiler(version: string, words: readonly string[]): Toolset {
  const flags = words.filter((word) => /^-(std=|O)/.test(word));
  return { version: `${version.split(/\r?\n/)[0]}, with ${flags.join(" ")}`, libraries: [] };
}

/** The files that Makefile rules depend on, in the form that `-M` prints. */
export function parsePrerequisites(rules: string): string[] {
  const lines = rules.replace(/\\\r?\n/g, " ").split(/\r?\n/);
  // A backslash is only an escape before a space or a "#". In Windows paths it stands for itself.
  const words = lines.flatMap((line) => line.replace(/^.*?:( |$)/, "").match(/(\\ |[^ ])+/g) ?? []);
  return [...new Set(words.map((word) => word.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")))];
}

/**
 * Asks the compiler which headers a build reads from outside `home`, however they are found.
 *
 * @param words - The compiler, its flags and the sources.
 */
export async function listHeaders(words: string[], home: string, context: BuildContext): Promise<string[]> {
  // If this fails, so will the build, and that says why.
  const { output } = await runStep(context, { words: [...words, "-M"], needs: [], cwd: home });
  return parsePrerequisites(output).filter((path) => isAbsolute(path));
}

export const GRADER = "grader.cpp";

/**
 * The grader and the headers that it includes, by name. It is empty if there is no grader.
 *
 * @param read - Gives a file that lies beside the bot's main source.
 */
export function graderFiles(
  gameName: string,
  read: (name: string) => Uint8Array | undefined,
): Map<string, Uint8Array> {
  const found = new Map<string, Uint8Array>();
  const names = new Set([GRADER]);
  for (const name of names) {
    const content = read(name);
    if (!content) continue;
    found.set(name, content);
    const text = textOf(content);
    for (const header of cppIncludes(text)) names.add(posix.basename(header));
    if (text.includes(`<${gameName}.h>`)) names.add(`${gameName}.h`);
  }
  return found;
}

/** The grader takes longer than most bots, so it is compiled once: alone, where no bot's header can reach it. */
export function compileGrader(
  files: ReadonlyMap<string, Uint8Array>,
  compiler: CppCompiler,
  botContext: BuildContext,
): Promise<string> {
  const cacheKey = [hashOf([...files].flat()), ...compiler.cacheKey];
  const name = `grader-${hashOf(cacheKey).slice(0, 16)}`;
  return botContext.once(name, async (context) => {
    const home = join(context.sharedFolder, name);
    for (const [file, content] of files) writeStaged(join(home, file), content);
    const path = join(home, "grader.o");
    const plan = async () => withWords(await compiler.prepare(), "-I.", "-c", GRADER);
    await compile(context, { path, cacheKey, plan }).catch((error) => {
      throw isBotsFault(error) ? machineFault(`the game's own ${GRADER}: ${error.message}`) : error;
    });
    return path;
  });
}
