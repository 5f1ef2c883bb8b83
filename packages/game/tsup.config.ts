import type { Plugin } from "esbuild";
import { noticesPlugin } from "../../scripts/notices.mjs";
import { DECLARATIONS, library } from "../../tsup.base";

/** zod's messages in sixty languages are more than half of it, and Arena shows none of them. */
const withoutLocales: Plugin = {
  name: "without-locales",
  setup: ({ onLoad }) => onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {};" })),
};

const ENTRIES = ["src/index.ts", "src/internal.ts", "src/internal-results.ts"];

export default [
  // All entries' types are built together, so that they share one `Random`: two classes with private fields do not mix.
  library({
    entry: ENTRIES,
    splitting: undefined,
    dts: { ...DECLARATIONS, entry: [...ENTRIES, "src/define.ts"] },
  }),
  // zod is built in, so that whoever installs a core does not get it. Only this entry's types ask for it, as an optional peer.
  library({
    entry: ["src/define.ts"],
    dts: false,
    noExternal: ["zod"],
    esbuildPlugins: [noticesPlugin, withoutLocales],
  }),
];
