import type { Options } from "tsup";
import { noticesPlugin } from "./scripts/notices.mjs";

/** How every package's public entry is built: ESM, CommonJS and a declaration file for each. */
export function library(overrides: Options = {}): Options {
  return {
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    target: "es2022",
    // tsup 8 sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    esbuildPlugins: [noticesPlugin],
    splitting: false,
    removeNodeProtocol: false,
    silent: true,
    ...overrides,
  };
}
