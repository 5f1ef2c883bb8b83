import { accessSync, constants, lstatSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { endingOf, isFile } from "@arena/support/files";
import { IS_WINDOWS } from "./child-processes";

const WINDOWS_ENDINGS = [".exe", ".com", ".bat", ".cmd"];

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // Python from the Store or python.org's manager is an app execution alias, on which stat fails but lstat does not.
    return IS_WINDOWS ? !lstatSync(path).isDirectory() : isFile(path);
  } catch {
    return false;
  }
}

/**
 * The full path of a program, given as a path from `cwd` or as a name on the PATH.
 *
 * The package `which` would miss app execution aliases, and on Windows it looks in the working directory first, where
 * an entrant's python.exe may lie.
 */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1"));
  const folders = /[\\/]/.test(name) ? [cwd] : onPath.filter(Boolean);
  const endings = IS_WINDOWS && !WINDOWS_ENDINGS.includes(endingOf(name)) ? WINDOWS_ENDINGS : [""];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).find(canRun);
}
