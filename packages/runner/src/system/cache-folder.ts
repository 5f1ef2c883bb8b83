import { homedir } from "node:os";
import { join } from "node:path";

/** Where builds and compiled code are kept between runs. All of it can be made again. */
export function cacheFolder(): string {
  const { ARENA_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return ARENA_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "arena");
}
