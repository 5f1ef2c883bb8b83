import { readFileSync, statSync } from "node:fs";
import { InputError } from "../text";
import { throwIfMachineTrouble } from "./machine-trouble";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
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

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "its path is too long",
  ELOOP: "it is a link that leads in a circle",
};

export function describeFileError(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}
