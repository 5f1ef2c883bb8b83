import type { Options } from "tsup";
import { noticesPlugin } from "./scripts/notices.mjs";

/** tsup 8 sets `baseUrl`, which TypeScript 6 deprecates. Types are checked once, by `npm run typecheck`. */
export const DECLARATIONS = {
  compilerOptions: {
    ignoreDeprecations: "6.0",
    noCheck: true,
    // What is reached by a path is copied into the declarations, so that they never name the private package.
    paths: {
      "@arena/ui/*": ["../ui/src/*/index.ts"],
      "@arena/support/*": ["../support/src/*/index.ts"],
    },
  },
};

/** How every package's public entry is built: ESM, CommonJS and a declaration file for each. */
export function library(overrides: Options = {}): Options {
  return {
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    target: "es2022",
    dts: DECLARATIONS,
    esbuildPlugins: [noticesPlugin],
    splitting: false,
    removeNodeProtocol: false,
    silent: true,
    ...overrides,
  };
}
