import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";

const CHUNK_LENGTH = 1 << 17;

// Both functions leave a file either whole or as it was, whenever the process dies.

export function writeAtomically(path: string, text: string): void {
  const draft = `${path}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** For a file too large to hold in memory, or to write without listening for `signal`. */
export async function streamAtomically(
  path: string,
  lines: Iterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const draft = `${path}.tmp`;
  try {
    writeFileSync(draft, "");
    let chunk = "";
    for (const line of lines) {
      chunk += line;
      if (chunk.length < CHUNK_LENGTH) continue;
      appendFileSync(draft, chunk);
      chunk = "";
      await setImmediate();
      signal?.throwIfAborted();
    }
    appendFileSync(draft, chunk);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
