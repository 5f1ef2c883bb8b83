import { fileURLToPath } from "node:url";

/** The path of one of this package's self-contained programs. */
export function programPath(
  name: `${"pool" | "bot-host" | "build-host" | "reaper" | "game-api"}.cjs`,
): string {
  return fileURLToPath(new URL(`../dist/programs/${name}`, import.meta.url));
}
