import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { InputError } from "@arena/game";
import { decodeText } from "@arena/game/internal/text";
import type { Language } from "./snapshot";

export const MAX_BOTS = 500;
export const MAX_FILES = 2000;
export const MAX_SOURCE_BYTES = 8 * 2 ** 20;
export const MAX_BOT_BYTES = 64 * 2 ** 20;
export const MAX_TOTAL_BYTES = 1024 * 2 ** 20;

const LANGUAGES = new Map<string, Language>([
  ...[".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"].map((ending) => [ending, "javascript"] as const),
  ...[".cpp", ".cc", ".cxx"].map((ending) => [ending, "cpp"] as const),
  [".py", "python"],
]);

export const SOURCE_ENDINGS = ".ts, .js, .mjs, .cpp or .py";

export function endingOf(path: string): string {
  return extname(path).toLowerCase();
}

/** The language of a file that can be a bot's main source. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(endingOf(path));
}

export function isSource(path: string): boolean {
  return languageOf(path) !== undefined || /\.(h|hh|hpp)$/i.test(path);
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}

/** Reads a regular file, having first checked its size. */
export function readLimited(path: string, shownAs: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${shownAs} is not a regular file.`);
    if (stats.size <= maxBytes) return readFileSync(path);
    throw new InputError(`${shownAs} has ${megabytes(stats.size)}, and the limit is ${megabytes(maxBytes)}.`);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot read ${shownAs}: ${describeFileError(error)}.`);
  }
}

/** A source as its text, however it was saved. */
export function readSource(path: string, shownAs: string): string {
  return decodeText(readLimited(path, shownAs, MAX_SOURCE_BYTES));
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
  ELOOP: "it is a link that leads in a circle",
};

export function describeFileError(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}
