// The compiler that makes C++ into WebAssembly. It is too large to come with Arena, so those who want it add it.
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { remove, rename } from "@arena/support/files";
import { findProgram } from "./find-program";
import { runTool } from "./run-tool";

/** It decides what a bot's work costs, so every machine must have the same. */
export const CLANG_VERSION = "22.0.0-git20695-13";
const PACKAGE = "@yowasp/clang";

/** It is not in the cache, which systems and people clear. */
function clangFolder(): string {
  const { ARENA_TOOLS, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? ["Library", "Application Support"] : [".local", "share"];
  const tools =
    ARENA_TOOLS || join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), ...usual), "arena-tools");
  return resolve(tools, `clang-${CLANG_VERSION}`);
}

const moduleIn = (folder: string): string => join(folder, "node_modules", PACKAGE, "gen", "bundle.js");

/** Whether this machine can build C++ as WebAssembly. */
export const hasClang = (): boolean => existsSync(moduleIn(clangFolder()));

/** The path of the compiler's ES module. */
export function requireClang(): string {
  if (hasClang()) return moduleIn(clangFolder());
  throw new InputError(
    'it needs the compiler that makes C++ into WebAssembly, which this machine does not have yet. Add it with "arena add cpp".',
    "missing-program",
  );
}

/** Has npm install the compiler for this user, unless it is there. Gives its folder. */
export async function addClang(signal?: AbortSignal): Promise<string> {
  const folder = clangFolder();
  if (hasClang()) return folder;
  const npm = findProgram("npm");
  if (!npm)
    throw new InputError(
      "npm, which comes with Node and fetches the compiler, is not on the PATH.",
      "missing-program",
    );
  mkdirSync(dirname(folder), { recursive: true });
  // It gets its name only once it is whole.
  const draft = mkdtempSync(`${folder}-`);
  try {
    const manifest = { private: true, dependencies: { [PACKAGE]: CLANG_VERSION } };
    writeFileSync(join(draft, "package.json"), JSON.stringify(manifest));
    // Under npx or npm start, the environment names another project, and may say to install globally.
    const place = ["--prefix", ".", "--global=false"];
    const words = [npm, "install", ...place, "--ignore-scripts", "--no-audit", "--no-fund"];
    const env = process.env as Record<string, string>;
    const { code, errors } = await runTool({ words, cwd: draft, env }, { signal });
    if (code !== 0 || !existsSync(moduleIn(draft)))
      throw new InputError(`npm could not install ${PACKAGE}:\n${errors.trim()}`, "missing-program");
    if (hasClang()) return folder;
    remove(folder);
    rename(draft, folder);
    return folder;
  } finally {
    remove(draft);
  }
}
