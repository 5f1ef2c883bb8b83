import { copyFileSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { replaceFile } from "@arena/game/internal/files";
import { cacheFolder } from "../system/cache-folder";

function store(path: string, stored: string): void {
  try {
    mkdirSync(dirname(stored), { recursive: true, mode: 0o700 });
    replaceFile(stored, (draft) => copyFileSync(path, draft));
  } catch {
    // Without a cache that can be written, the next run builds again.
  }
}

/**
 * Puts the files stored under `key` at `paths`, or has `make` write them there and stores them.
 *
 * @returns The files that this call added to the cache.
 */
export async function throughCache(
  key: string,
  paths: readonly string[],
  make: () => Promise<void>,
): Promise<string[]> {
  const stored = paths.map((path) => join(cacheFolder(), "builds", `${key}-${basename(path)}`));
  try {
    for (const [index, path] of paths.entries()) copyFileSync(stored[index], path);
    return [];
  } catch {
    await make();
    for (const [index, path] of paths.entries()) store(path, stored[index]);
    return stored;
  }
}
