import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remove, writing } from "@arena/support/files";

/** Lends `work` a new temporary folder, by its real path, and then removes it. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = writing(`in ${tmpdir()}`, () => realpathSync(mkdtempSync(join(tmpdir(), "arena-"))));
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
