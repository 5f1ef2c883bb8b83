import { lstatSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { writing } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { editorFiles } from "../../games/editor-files";
import { titleOf } from "../../games/load-game";
import { programPath } from "../../system/program-files";
import { type StarterResult, writeBeside } from "../author/starter";

/** What {@link createGame} takes. */
export interface NewGameOptions {
  /** The game's name. It may have a folder before it, and `.ts` after it. */
  name: string;
  /** The names of games that there are already. */
  taken?: readonly string[];
  /** The folder that a relative path starts from. The default is the process's working directory. */
  cwd?: string;
}

const ENDINGS = [".ts", ".md", ".test.ts"] as const;
const MAX_NAME_LENGTH = 40;

function whyNot(name: string, taken: readonly string[]): string | undefined {
  if (!/^[a-z][a-z\d_-]*$/.test(name) || name.length > MAX_NAME_LENGTH)
    return `it also names files and types in five languages. Start with a letter from a to z, and use up to ${MAX_NAME_LENGTH} of those, digits and hyphens, as in "gem-race"`;
  if (taken.includes(name)) return "that is a built-in game";
  if (name === "starter") return "that is the name of the starter bot in every kit";
  if (/^(con|prn|aux|nul|com\d|lpt\d)$/.test(name)) return "Windows allows no file of that name";
  return undefined;
}

/**
 * Writes a small whole game to change, with its rules page, a test and what an editor needs. It overwrites nothing.
 *
 * @throws `InputError` if the name will not do, or one of the game's own files exists.
 */
export function createGame({ name: given, taken = [], cwd = "." }: NewGameOptions): StarterResult {
  const name = basename(given, ".ts");
  const problem = whyNot(name, taken);
  if (problem) throw new InputError(`a game cannot be called ${quote(name)}: ${problem}.`, "bad-option");
  const file = join(dirname(given), `${name}.ts`);
  const path = resolve(cwd, file);
  const own = ENDINGS.map((ending): [string, string] => {
    const template = readFileSync(programPath(`new-game/my-game${ending}`), "utf8");
    return [name + ending, template.replaceAll("my-game", name).replace("My game", titleOf(name))];
  });
  return writing(file, () => {
    for (const [ownName] of own) {
      if (!lstatSync(join(dirname(path), ownName), { throwIfNoEntry: false })) continue;
      throw new InputError(
        `${join(dirname(file), ownName)} exists already, so nothing was written. Choose another name than ${quote(name)}.`,
        "file-exists",
      );
    }
    return writeBeside(path, file, [...own, ...editorFiles(dirname(path), "game")]);
  });
}
