import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@arena/game";
import { replaceFile } from "@arena/support/files";

/** The folder of the built playground. It has no subfolders, and starts at `index.html`. */
export const playgroundFolder: string = fileURLToPath(new URL("../dist/playground", import.meta.url));

const GENERATOR = '<meta name="generator" content="@arena/playground">';
const PAGE = "index.html";
/** A host may have put its own in place of ours. */
const CONTEST_SCRIPT = "contest.js";
const GAME_SCRIPT = "game.js";

/**
 * Copies the playground into a folder, which it makes if need be. It replaces an earlier playground, apart from its
 * `contest.js`, and leaves other files alone.
 *
 * @param game - What {@link gameScript} gave, for a game of your own. Without it, the pages have the built-in games.
 * @returns The path of `index.html`.
 * @throws An `InputError` if that would replace a file that is not the playground's.
 *
 * @example
 * ```ts
 * import { writePlayground } from "@arena/playground";
 *
 * console.log(`Open ${writePlayground("public/playground")}`);
 * ```
 */
export function writePlayground(folder: string, game?: string): string {
  const refuse = (problem: string): never => {
    throw new InputError(`cannot write the playground: ${problem}. Move it, or choose another folder.`);
  };
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) refuse(`${folder} is a file`);
  const page = resolve(folder, PAGE);
  // The page goes first, since it marks the folder as ours if the copying is cut short.
  const names = new Set([PAGE, ...readdirSync(playgroundFolder)]);
  const isOurs = existsSync(page) && readFileSync(page, "utf8").includes(GENERATOR);
  const taken = [...names].filter((name) => existsSync(join(folder, name)));
  if (!isOurs && taken.length > 0) refuse(`${join(folder, taken[0])} exists, and is not the playground's`);
  if (taken.includes(CONTEST_SCRIPT)) names.delete(CONTEST_SCRIPT);

  mkdirSync(folder, { recursive: true });
  for (const name of names)
    replaceFile(join(folder, name), (draft) =>
      game && name === GAME_SCRIPT
        ? writeFileSync(draft, game)
        : copyFileSync(join(playgroundFolder, name), draft),
    );
  return page;
}
