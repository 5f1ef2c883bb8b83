import { randomBytes } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cacheFolder } from "./cache-folder";

function store(path: string, stored: string): void {
  const unfinished = `${stored}.${randomBytes(6).toString("hex")}`;
  try {
    mkdirSync(dirname(stored), { recursive: true, mode: 0o700 });
    copyFileSync(path, unfinished);
    renameSync(unfinished, stored);
  } catch {
    // Without a cache that can be written, the next run builds again.
    if (existsSync(unfinished)) rmSync(unfinished);
  }
}

/** Puts the files stored under `key` at `paths`, or has `make` write them there and stores them. */
export async function throughCache(
  key: string,
  paths: readonly string[],
  make: () => Promise<void>,
): Promise<void> {
  const stored = paths.map((path) => join(cacheFolder(), "builds", `${key}-${basename(path)}`));
  try {
    for (const [index, path] of paths.entries()) copyFileSync(stored[index], path);
  } catch {
    await make();
    for (const [index, path] of paths.entries()) store(path, stored[index]);
  }
}
