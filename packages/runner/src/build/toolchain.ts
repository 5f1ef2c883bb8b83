import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import { splitCommandLine } from "../entries/command-line";
import { findProgram } from "../system/find-program";
import { runTool } from "../system/run-tool";

/** A language's program, and the files outside the system's own folders that it needs in a sandbox. */
export interface Tool {
  words: string[];
  needs: string[];
}

export interface Compiler extends Tool {
  version: string;
  flags: string[];
}

/** Asks a program about itself. It gets the user's whole environment, which version managers' shims rely on. */
async function ask(words: string[], input = ""): Promise<string | undefined> {
  const command = { words, cwd: process.cwd(), env: process.env as Record<string, string> };
  const { code, output } = await runTool(command, { input, timeoutMs: 30_000 });
  return code === 0 ? output : undefined;
}

function candidates(variable: string, defaults: string[]): string[][] {
  const chosen = process.env[variable]?.trim();
  return (chosen ? [chosen] : defaults).flatMap((line) => {
    const [name, ...args] = findProgram(line) ? [line] : splitCommandLine(line);
    const path = findProgram(name);
    return path ? [[path, ...args]] : [];
  });
}

function missing(variable: string, what: string, advice: string): InputError {
  const chosen = process.env[variable]?.trim();
  if (chosen)
    return new InputError(`${variable} is set to "${chosen}", which is not a working ${what}. ${advice}`);
  return new InputError(
    `it needs a ${what}, and none was found. ${advice} Or name one in the variable ${variable}.`,
  );
}

/** These folders of the installation that holds `program`: never all of it, since it may be a home folder. */
function installedBeside(program: string, folders: string[]): string[] {
  const real = realpathSync(program);
  return [program, real, ...folders.map((folder) => join(dirname(dirname(real)), folder))];
}

export function findNode(): Tool {
  return { words: [process.execPath], needs: installedBeside(process.execPath, ["lib"]) };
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
  throw missing("CXX", "C++ compiler", advice);
}

const DESCRIBE_PYTHON =
  "import sys,json;assert sys.version_info>=(3,8);print(json.dumps([sys.executable,sys.prefix,sys.base_prefix]))";

export async function findPython(): Promise<Tool> {
  for (const words of candidates("PYTHON", ["python3", "python", "py -3"])) {
    // -I keeps the working directory, which may be full of entries, off the import path.
    const described = await ask([...words, "-I", "-c", DESCRIBE_PYTHON]);
    if (described === undefined) continue;
    // The interpreter itself starts much sooner than a version manager's shim for it.
    const [executable, ...prefixes]: string[] = JSON.parse(described);
    const parts = prefixes.flatMap((prefix) =>
      ["lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)),
    );
    return { words: [executable], needs: [executable, realpathSync(executable), ...parts] };
  }
  throw missing(
    "PYTHON",
    "Python 3.8 or later",
    'Install Python from python.org, or with "apt install python3".',
  );
}
