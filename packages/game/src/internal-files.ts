// The one way in which Arena's own packages replace a file. It needs Node, and like ./internal it is not public API.
import { rmSync } from "node:fs";
import stubborn from "stubborn-fs";

/** On Windows, a virus scanner or an indexer may hold a new file for a moment. */
const RETRY_MS = 2000;

/** Renames a file or a folder, trying again while another program holds it. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(from, to);
}

function draftOf(path: string): string {
  return `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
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
    rmSync(draft, { force: true });
  }
}

/** Like {@link replaceFile}, for content that takes a while to write. */
export async function replaceFileAsync(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftOf(path);
  try {
    await write(draft);
    rename(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
