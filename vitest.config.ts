import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    // Many tests start real compilers, browsers and bots. This guards against hangs; it measures nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
