import { defineConfig } from "vitest/config";

// These install the packages as users will, in empty folders outside the checkout. They need the npm registry.
export default defineConfig({
  test: {
    include: ["test/release/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    maxWorkers: 2,
    maxConcurrency: 3,
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
