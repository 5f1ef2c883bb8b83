import { isAbsolute } from "node:path";
import { runStep } from "../build-step";
import type { BuildContext } from "../driver";
import { ask, findTool, installedBeside, type Tool } from "../toolchain";

/** The stack that Linux and macOS give a program. Windows gives 1 or 2 MB, unless the linker asks for more. */
const STACK_BYTES = 8 * 2 ** 20;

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
