import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { endingOf, writing } from "@arena/support/files";
import { quote } from "@arena/support/text";
import { isKitFile } from "../../games/kits";
import { languageOf, USUAL_ENDINGS } from "../../languages/drivers";
import { noStarter } from "../../languages/kit-sources";

/** What {@link createStarter} takes. */
export interface StarterOptions {
  /** A game that has kits. */
  game: GamePackage;
  /** The bot's file. Its ending picks the language: `.ts`, `.js`, `.mjs`, `.cpp`, `.py`, `.java` or `.rs`. */
  file: string;
  /** More files for the folder of a kit, such as the one-file runner: each one's name and where it is now. */
  handout?: Readonly<Record<string, string>>;
  /** The folder that a relative path starts from. The default is the process's working directory. */
  cwd?: string;
}

/** What {@link createStarter} did. Paths start as `file` does. */
export interface StarterResult {
  /** The files that it wrote, the bot first. */
  written: string[];
  /** Files that were there already with other content. They are untouched. */
  kept: string[];
}

/** The files of a starter at `path`, by their names beside it. */
export function planStarter(
  { game, file, handout = {} }: StarterOptions,
  path: string,
): [string, string | Buffer][] {
  if (!USUAL_ENDINGS.includes(endingOf(file))) {
    throw new InputError(
      `${file}: the ending picks the language, and must be one of ${USUAL_ENDINGS.join(", ")}.`,
      "bad-option",
    );
  }
  if (!game.kits && !game.kitSource) {
    throw new InputError(
      `${game.name} has no starter bots. Its module can name a folder of them: export const kits = "./kits";`,
      "bad-game",
    );
  }
  const request = { game, path, handout };
  const files = languageOf(file)?.starter?.(request);
  if (!files) throw noStarter(request);
  if (isKitFile(game, basename(file)))
    throw new InputError(`${quote(basename(file))} is the name of a kit file. Choose another.`, "bad-option");
  return files;
}

/** Writes those of the files that are not there yet, in the folder of `path`, which the user calls `file`. */
export function writeBeside(path: string, file: string, files: [string, string | Buffer][]): StarterResult {
  const result: StarterResult = { written: [], kept: [] };
  for (const [name, content] of files) {
    const target = join(dirname(path), name);
    const shownAs = join(dirname(file), name);
    if (!existsSync(target)) {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content, { flag: "wx" });
      result.written.push(shownAs);
    } else if (!readFileSync(target).equals(Buffer.from(content))) result.kept.push(shownAs);
  }
  return result;
}

/**
 * Writes a working bot, with its kit beside it. It overwrites nothing.
 *
 * @throws `InputError` if the bot's file exists, or the game has no starter in its language.
 */
export function createStarter(options: StarterOptions): StarterResult {
  const path = resolve(options.cwd ?? ".", options.file);
  const files = planStarter(options, path);
  return writing(options.file, () => {
    if (lstatSync(path, { throwIfNoEntry: false })) {
      throw new InputError(
        `${options.file} exists already, and was left as it is. Choose another name than ${quote(basename(path))}.`,
        "file-exists",
      );
    }
    return writeBeside(path, options.file, files);
  });
}
