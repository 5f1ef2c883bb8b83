import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Files that replace modules. Each gets a new process, while the others take turns in the same few. */
const MOCKING = ["packages/support/test/files.test.ts", "packages/runner/test/other-systems.test.ts"];

const ending = (suffix: string) => [
  `{packages,apps,games}/*/test/**/*${suffix}`,
  `games/test/*${suffix}`,
  `test/*${suffix}`,
];
const SLOW = ending(".slow.test.ts");

/** With no earlier run to go by, Vitest starts the longest texts first. These short ones would end a run with a core idle. */
const SHORT_BUT_SLOW =
  /\/(whole-contest|pages|serve|feedback|examples|other-browsers|kit-downloads|own-games|cpp|wasm|term)\./;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isEarly = ({ moduleId }) => Number(SHORT_BUT_SLOW.test(moduleId));
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => a.project.name.localeCompare(b.project.name) || isEarly(b) - isEarly(a));
  }
}

function project(name: string, include: string[], options = {}) {
  return {
    test: {
      name,
      include,
      isolate: false,
      // Node loads the built packages itself, as it does for users. Through Vite they load and run more slowly.
      server: { deps: { external: [/\/packages\/[^/]+\/dist\/.*js$/] } },
      // No test needs extra certificates, and loading them triples the start-up of every Node process.
      env: { NODE_EXTRA_CA_CERTS: "", ARENA_TEST_CERTIFICATES: process.env.NODE_EXTRA_CA_CERTS ?? "" },
      // These guard against hangs. They measure nothing.
      testTimeout: 240_000,
      hookTimeout: 240_000,
      expect: { poll: { timeout: 120_000, interval: 20 } },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    // Tests often wait, for a time limit or a queue, and a core would meanwhile sit idle.
    maxWorkers: 2 * availableParallelism() + 2,
    sequence: { sequencer: SlowestFirst },
    projects: [
      project("quick", ending(".test.ts"), { exclude: [...defaultExclude, ...SLOW, ...MOCKING] }),
      project("quick-mocking", MOCKING, { isolate: true }),
      project("slow", SLOW),
      // These install the packages as users will, in empty folders outside the checkout. They need the npm registry.
      project("release", ["test/release/*.test.ts"]),
    ],
  },
});
