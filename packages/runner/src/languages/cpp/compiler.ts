import { ask, candidates, installedBeside, missingTool, type Tool } from "../toolchain";

export interface Compiler extends Tool {
  version: string;
  flags: string[];
}

export async function findCompiler(): Promise<Compiler> {
  for (const words of candidates("CXX", ["g++", "clang++", "c++"])) {
    const version = await ask([...words, "--version"]);
    if (version === undefined) continue;
    const modern = (await ask([...words, "-std=c++20", "-x", "c++", "-E", "-"])) !== undefined;
    const target = (await ask([...words, "-dumpmachine"]))?.trim() || "lib";
    const needs = installedBeside(words[0], ["bin", "lib", "lib64", "libexec", "include", target]);
    return { words, needs, version, flags: [modern ? "-std=c++20" : "-std=c++17", "-O2"] };
  }
  const advice =
    'Install g++ or clang++: "apt install g++" on Debian or Ubuntu, "xcode-select --install" on macOS, or MSYS2 on Windows.';
  throw missingTool("CXX", "C++ compiler", advice);
}
