import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

/** Files that replace modules. Each gets a new process, while the others take turns in the same few. */
const MOCKING = ["packages/game/test/files.test.ts", "packages/runner/test/other-systems.test.ts"];

const common = {
  // Node loads the built packages itself, as it does for users. Through Vite they load and run more slowly.
  server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  // No test needs extra certificates, and loading them triples the start-up of every Node process.
  env: { NODE_EXTRA_CA_CERTS: "" },
  // Many tests start real compilers, browsers and bots. This guards against hangs; it measures nothing.
  testTimeout: 240_000,
  hookTimeout: 240_000,
};

export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    // Tests often wait, for a time limit or a queue, and a core would meanwhile sit idle.
    maxWorkers: availableParallelism() + 2,
    projects: [
      {
        test: {
          ...common,
          name: "shared",
          include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
          exclude: [...defaultExclude, ...MOCKING],
          isolate: false,
        },
      },
      { test: { ...common, name: "isolated", include: MOCKING } },
    ],
  },
});
