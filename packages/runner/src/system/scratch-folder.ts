import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { describeFileError, remove } from "@arena/support/files";

/** Lends `work` a new temporary folder, by its real path, and then removes it. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  let folder: string;
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "arena-")));
  } catch (error) {
    throw new InputError(`cannot write in ${tmpdir()}: ${describeFileError(error)}.`, "cannot-write");
  }
  try {
    return await work(folder);
  } finally {
    remove(folder);
  }
}
