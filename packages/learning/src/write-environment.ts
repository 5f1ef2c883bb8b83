import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, resolveSettings } from "@arena/game";
import { MANIFESTS } from "@arena/games";
import { kitMainFile } from "@arena/kits";
import { loadGame } from "@arena/runner/internal";
import { isFile, writing } from "@arena/support/files";
import { version } from "../package.json";
import { requireLearnable } from "./require-learnable";

const MODULE = "arena_env";
/** Tells the module where its helper is, and which games that has. It also marks the module's folder as ours. */
const INSTALLATION = "installation.json";
const GAMES = MANIFESTS.filter(({ encoding }) => encoding).map(({ name }) => name);

/** What {@link writeEnvironment} takes. */
export interface EnvironmentOptions {
  /**
   * The game that the example learns: a built-in one, such as "boulders", or the path or package name of a module that
   * uses `defineGame`. The Python module serves that game and every built-in one.
   */
  game: string;
  /** The folder to write in. It is made if need be. */
  out: string;
}

/** What {@link writeEnvironment} did. Paths start with `out`. */
export interface EnvironmentResult {
  /** The module's folder and the example's files. */
  written: string[];
  /** Files that were there already, and differ from the example's. They are left as they were. */
  kept: string[];
}

function built(path: string): string {
  return fileURLToPath(new URL(`../dist/${path}`, import.meta.url));
}

function sourcesIn(folder: string): [name: string, text: string][] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

function write(path: string, text: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
}

/** What differs from game to game. */
interface Example {
  sources: [name: string, text: string][];
  /** The module of a game that is not built in, by the game's name. */
  modules: Record<string, string>;
}

async function exampleFor(game: string): Promise<Example> {
  if (GAMES.includes(game)) return { sources: sourcesIn(built(`python/examples/${game}`)), modules: {} };
  const { rules } = await loadGame(game);
  requireLearnable(rules, resolveSettings(rules, {}));
  const kit = kitMainFile(rules.name, "python").replace(/\.py$/, "");
  return {
    sources: sourcesIn(built("python/examples/any-game")).map(([name, text]) => [
      name,
      text.replace("GAME_NAME", rules.name).replace("KIT_MODULE", kit),
    ]),
    modules: { [rules.name]: isFile(game) ? resolve(game) : game },
  };
}

function writeModule(folder: string, modules: Example["modules"]): void {
  if (existsSync(folder) && !existsSync(join(folder, INSTALLATION)))
    throw new InputError(`${folder} is there already, and Arena did not write it.`, "folder-taken");
  const games = [...new Set([...GAMES, ...Object.keys(modules)])];
  const installation = { version, node: process.execPath, helper: built("env-helper.cjs"), games, modules };
  write(join(folder, INSTALLATION), `${JSON.stringify(installation, null, 2)}\n`);
  for (const [name, text] of sourcesIn(built(`python/${MODULE}`))) write(join(folder, name), text);
}

/**
 * Writes the Python module `arena_env` and a training example. The module is replaced, and nothing else is. It starts
 * its helper process from this installation, with this Node.
 *
 * @throws An `InputError` for a game whose shapes cannot be learning spaces, or for a folder that cannot be written.
 *
 * @example
 * ```ts
 * import { writeEnvironment } from "@arena/learning";
 *
 * const { written } = await writeEnvironment({ game: "boulders", out: "learn" });
 * console.log(written);
 * ```
 */
export async function writeEnvironment({ game, out }: EnvironmentOptions): Promise<EnvironmentResult> {
  const { sources, modules } = await exampleFor(game);
  writeModule(join(out, MODULE), modules);
  const result: EnvironmentResult = { written: [join(out, MODULE)], kept: [] };
  for (const [name, text] of [...sources, ...sourcesIn(built("python/examples"))]) {
    const path = join(out, name);
    if (!existsSync(path)) write(path, text);
    result[readFileSync(path, "utf8") === text ? "written" : "kept"].push(path);
  }
  return result;
}
