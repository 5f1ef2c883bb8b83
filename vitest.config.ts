import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    // Tests mostly wait for their child processes, so the usual spare core would sit idle.
    maxWorkers: availableParallelism(),
    // No test needs extra certificates, and loading them triples the start-up of every Node process.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Many tests start real compilers, browsers and bots. This guards against hangs; it measures nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
