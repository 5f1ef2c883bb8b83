// Reading, replacing and removing files, with errors that a person can act on.
import { readFileSync, statSync } from "node:fs";
import { extname, relative, sep } from "node:path";
import { InputError } from "../text";
import { describeFileError, throwIfMachineTrouble } from "./errors";

export { describeFileError, isDiskFull, isMachineTrouble, throwIfMachineTrouble, writing } from "./errors";
export { remove, rename, replaceFile, replaceFileAsync, targetOfDraft } from "./replace";

export function endingOf(path: string): string {
  return extname(path).toLowerCase();
}

/** Whether `path` is `folder` or lies in it. Both must be absolute and normalised. */
export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A relative path with forward slashes on every system. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether a path leads to a folder. It throws if that cannot be told, as without permission. */
export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}

/** Reads a regular file, having first checked its size. */
export function readLimited(path: string, shownAs: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${shownAs} is not a regular file.`, "bad-file");
    if (stats.size <= maxBytes) return readFileSync(path);
    throw new InputError(
      `${shownAs} has ${megabytes(stats.size)}, and the limit is ${megabytes(maxBytes)}.`,
      "bad-file",
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    throwIfMachineTrouble(error);
    throw new InputError(`cannot read ${shownAs}: ${describeFileError(error)}.`, "bad-file");
  }
}
