import { randomBytes } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

function cacheFolder(): string {
  const { ARENA_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return ARENA_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "arena");
}

/** Puts the file stored under `key` at `path`, or has `make` write it there and stores it. */
export async function throughCache(key: string, path: string, make: () => Promise<void>): Promise<void> {
  const stored = join(cacheFolder(), "builds", key);
  try {
    copyFileSync(stored, path);
    return;
  } catch {
    await make();
  }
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
