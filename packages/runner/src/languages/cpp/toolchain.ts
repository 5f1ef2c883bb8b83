import { ask, candidates, installedBeside, missingTool, type Tool } from "../toolchain";

export interface Compiler extends Tool {
  version: string;
  flags: string[];
}

/** The stack that Linux and macOS give a program. Windows gives 1 or 2 MB, unless the linker asks for more. */
const STACK_BYTES = 8 * 2 ** 20;

/** What makes a program for Windows play as it would elsewhere. Without -static, it needs MinGW's DLLs on the PATH. */
export function flagsForTarget(target: string): string[] {
  if (/mingw|windows-gnu/.test(target)) return ["-static", `-Wl,--stack,${STACK_BYTES}`];
  return target.includes("windows-msvc") ? [`-Wl,/STACK:${STACK_BYTES}`] : [];
}

export async function findCompiler(): Promise<Compiler> {
  for (const words of candidates("CXX", ["g++", "clang++", "c++"])) {
    const version = await ask([...words, "--version"]);
    if (version === undefined) continue;
    const modern = (await ask([...words, "-std=c++20", "-x", "c++", "-E", "-"])) !== undefined;
    const target = (await ask([...words, "-dumpmachine"]))?.trim() || "lib";
    const needs = installedBeside(words[0], ["bin", "lib", "lib64", "libexec", "include", target]);
    return {
      words,
      needs,
      version,
      flags: [modern ? "-std=c++20" : "-std=c++17", "-O2", ...flagsForTarget(target)],
    };
  }
  const advice =
    'Install g++ or clang++: "apt install g++" on Debian or Ubuntu, "xcode-select --install" on macOS, or MSYS2 on Windows.';
  throw missingTool("CXX", "C++ compiler", advice);
}
