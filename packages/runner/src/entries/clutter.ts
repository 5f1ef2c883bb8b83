// What lies in people's folders without being a part of any bot.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { GamePackage } from "@arena/game";
import { isKitFile } from "../games/kits";
import { LANGUAGES, languageOf } from "../languages/drivers";

const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|node_modules|arena-results|arena-rerun|Thumbs\.db|desktop\.ini|.*\.dSYM)$/i;
const ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];
const STUDIO_OUTPUT = /^(x64|x86|ARM64|Debug|Release)$/;

/** Whether a file is a solution or a project of Visual Studio. */
export function isStudioProject(name: string): boolean {
  return /\.(slnx?|vcxproj)$/i.test(name);
}

/** The names in a folder, or none if the path is no folder. */
export type NamesIn = (path: string) => readonly string[];

/** The names in a folder on disk, or none if it cannot be listed. */
export function namesOnDisk(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

function isInCache(path: string, namesIn: NamesIn): boolean {
  const above = dirname(dirname(path));
  return /^(debug|release)$/.test(basename(dirname(path))) && namesIn(above).includes("CACHEDIR.TAG");
}

/** Whether a system or a tool made this file or folder, on disk or in a zip. */
export function isMadeByTools(path: string, namesIn: NamesIn): boolean {
  const name = basename(path);
  if (CLUTTER.test(name))
    return !LANGUAGES.some(({ readsHidden }) => readsHidden?.(name, () => namesIn(dirname(path))));
  if (STUDIO_OUTPUT.test(name)) return namesIn(dirname(path)).some(isStudioProject);
  const inside = namesIn(path);
  // A build tool marks its cache, such as target/. Only the programs in its subfolders are of use.
  const isProgramName = inside.length === 0 && /^[^.]+(\.exe)?$/.test(name);
  if (!isProgramName && isInCache(path, namesIn)) return true;
  const marks = /^venv$/i.test(name) ? [...ENVIRONMENT_MARKS, "bin", "Scripts", "lib"] : ENVIRONMENT_MARKS;
  const isEnvironment = marks.some((mark) => inside.includes(mark));
  // After "python -m venv .", the environment is the bot's own folder.
  return isEnvironment && !inside.some(languageOf);
}

/** Whether a folder holds a tournament's results or its published site. */
function holdsResults(path: string): boolean {
  return ["results.db", "site/arena-site.txt"].some((mark) => existsSync(join(path, mark)));
}

/** Whether something in a bot's folder is no part of the bot. */
export function isClutter(game: GamePackage | undefined, path: string): boolean {
  return (game && isKitFile(game, basename(path))) || isMadeByTools(path, namesOnDisk) || holdsResults(path);
}
