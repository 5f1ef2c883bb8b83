import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { IS_WINDOWS } from "./processes";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path) && (!IS_WINDOWS || /\.(exe|com)$/i.test(path));
  } catch {
    return false;
  }
}

/** The full path of a program, given as a path from `cwd` or as a name on the PATH. */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const folders = /[\\/]/.test(name) ? [cwd] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [resolve(folder, name), resolve(folder, `${name}.exe`)]).find(canRun);
}
