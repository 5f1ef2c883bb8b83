// The one way in which Arena's packages replace or remove a file.
import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";
import stubborn from "stubborn-fs";

/** On Windows, a virus scanner or an indexer may hold a new file for a moment. */
const RETRY_MS = 2000;
const PAUSE_MS = 20;

/** Renames a file or a folder, trying again while another program holds it. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(from, to);
}

/**
 * Removes a file, a link or a whole folder, if it is there, trying again while another program holds it.
 *
 * It stands in for `rmSync`, which on Windows, from Node 23 to 24.13.0, crashes or does nothing if the path is not ASCII.
 */
export function remove(path: string): void {
  removeBy(Buffer.from(path), Date.now() + RETRY_MS);
}

/** Paths are bytes here, since a bot may have written a file whose name is not UTF-8. */
function removeBy(path: Buffer, deadlineMs: number): void {
  for (;;) {
    try {
      if (lstatSync(path).isDirectory()) {
        for (const name of readdirSync(path, "buffer"))
          removeBy(Buffer.concat([path, Buffer.from(sep), name]), deadlineMs);
        rmdirSync(path);
      } else unlinkSync(path);
      return;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (code === "ENOENT" || code === "ENOTDIR") return;
      if (!["EBUSY", "EPERM", "ENOTEMPTY"].includes(code) || Date.now() > deadlineMs) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

function draftOf(path: string): string {
  return `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

/** The file that a draft of {@link replaceFile} was to become, or nothing if the path is no draft's. */
export function targetOfDraft(path: string): string | undefined {
  return /^(.+)\.\d+-\w*\.tmp$/.exec(path)?.[1];
}

/**
 * Leaves a file either whole or as it was, whenever the process dies or the disk fills.
 *
 * The packages `atomically` and `write-file-atomic` do not: they miss a short write, and so put a cut file in place.
 *
 * @param write - Writes the new content to the path that it is given.
 */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = draftOf(path);
  try {
    write(draft);
    rename(draft, path);
  } finally {
    remove(draft);
  }
}

/** Like {@link replaceFile}, for content that takes a while to write. */
export async function replaceFileAsync(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftOf(path);
  try {
    await write(draft);
    rename(draft, path);
  } finally {
    remove(draft);
  }
}
