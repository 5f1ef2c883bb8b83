import { fileURLToPath } from "node:url";

/** The path of one of this package's self-contained programs, or of the SDK that stands for `@arena/bot-sdk`. */
export function programPath(
  name:
    | `${"pool" | "bot-host" | "build-host" | "reaper" | "game-api" | "game-define"}.cjs`
    | "sdk.js"
    | "sdk.d.ts",
): string {
  return fileURLToPath(new URL(`../dist/programs/${name}`, import.meta.url));
}
