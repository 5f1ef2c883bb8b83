import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@arena/game";
import { MANIFESTS } from "@arena/games";
import { writing } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { version } from "../package.json";

const MODULE = "arena_env";
/** Tells the module where its helper is, and which games that has. It also marks the module's folder as ours. */
const INSTALLATION = "installation.json";
const GAMES = MANIFESTS.filter(({ encoding }) => encoding).map(({ name }) => name);

/** What {@link writeEnvironment} takes. */
export interface EnvironmentOptions {
  /** The game that the example learns, such as "boulders". The module serves every built-in game. */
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

function writeModule(folder: string): void {
  if (existsSync(folder) && !existsSync(join(folder, INSTALLATION)))
    throw new InputError(`${folder} is there already, and Arena did not write it.`, "folder-taken");
  const installation = { version, node: process.execPath, helper: built("env-helper.cjs"), games: GAMES };
  write(join(folder, INSTALLATION), `${JSON.stringify(installation, null, 2)}\n`);
  for (const [name, text] of sourcesIn(built(`python/${MODULE}`))) write(join(folder, name), text);
}

/**
 * Writes the Python module `arena_env` and a training example. The module is replaced, and nothing else is. It starts
 * its helper process from this installation, with this Node.
 *
 * @throws An `InputError` for another game, or for a folder that cannot be written.
 *
 * @example
 * ```ts
 * import { writeEnvironment } from "@arena/learning";
 *
 * console.log(writeEnvironment({ game: "boulders", out: "learn" }).written);
 * ```
 */
export function writeEnvironment({ game, out }: EnvironmentOptions): EnvironmentResult {
  const examples = built("python/examples");
  if (!GAMES.includes(game)) {
    throw new InputError(
      `there are environments for ${GAMES.join(" and ")}, and none for ${quote(game)}.`,
      "bad-option",
    );
  }
  writeModule(join(out, MODULE));
  const result: EnvironmentResult = { written: [join(out, MODULE)], kept: [] };
  for (const [name, text] of [...sourcesIn(join(examples, game)), ...sourcesIn(examples)]) {
    const path = join(out, name);
    if (!existsSync(path)) write(path, text);
    result[readFileSync(path, "utf8") === text ? "written" : "kept"].push(path);
  }
  return result;
}
