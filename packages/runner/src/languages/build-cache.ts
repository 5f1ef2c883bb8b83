import { copyFileSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { replaceFile } from "@arena/support/files";
import { cacheFolder } from "../system/cache-folder";

function store(path: string, stored: string): void {
  try {
    mkdirSync(dirname(stored), { recursive: true, mode: 0o700 });
    replaceFile(stored, (draft) => copyFileSync(path, draft));
  } catch {
    // Without a cache that can be written, the next run builds again.
  }
}

export interface CachedBuild {
  /** A hash of all that is known beforehand to decide the result. */
  key: string;
  /** Where its files belong. */
  paths: readonly string[];
  /** Writes them there. */
  make(): Promise<void>;
  /** Whether the files that have just come from the cache still hold, judging by the last of them. */
  isFresh?(): boolean;
}

/** @returns The files that this call added to the cache. */
export async function throughCache({ key, paths, make, isFresh }: CachedBuild): Promise<string[]> {
  const files = paths.map((path) => ({
    path,
    stored: join(cacheFolder(), "builds", `${key}-${basename(path)}`),
  }));
  try {
    // The last file is read first and written last, so it never vouches for files that are older than itself.
    for (const { path, stored } of files.toReversed()) copyFileSync(stored, path);
    if (isFresh?.() !== false) return [];
  } catch {
    // The cache does not have it, or not all of it.
  }
  await make();
  for (const { path, stored } of files) store(path, stored);
  return files.map(({ stored }) => stored);
}
