// The command's launchers bundle this file too, since they run before any package has loaded.
import { homedir } from "node:os";
import { join } from "node:path";

export function cacheFolder(): string {
  const { ARENA_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return ARENA_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "arena");
}
