import { fileURLToPath } from "node:url";

/** The path of one of this package's self-contained programs, of what stands for a package that is not installed, or of a template. */
export function programPath(
  name:
    | `${"pool" | "bot-host" | "build-host" | "clang-host" | "reaper" | "wasm-host" | "wasm-bot-host" | "game-api" | "game-define"}.cjs`
    | "sdk.js"
    | "wasi-cpp"
    | `${"sdk" | "game-api" | "game-define"}.d.ts`
    | `new-game/${string}`,
): string {
  return fileURLToPath(new URL(`../dist/programs/${name}`, import.meta.url));
}
