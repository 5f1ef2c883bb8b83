import { MANIFESTS } from "@arena/games";
import { DECLARATIONS, library } from "../../tsup.base";

const selfContained = MANIFESTS.flatMap(({ name, rules, houseBots }) => [
  [`rules/${name}`, `../../games/${name}/${rules}`],
  ...Object.keys(houseBots).map((bot) => [`${name}/${bot}`, `../../games/${name}/bots/${bot}.ts`]),
]);

export default [
  library({ format: "cjs", shims: true, keepNames: true }),
  // Each game's classes get a file of their own, which a bundler leaves out unless they are used.
  library({
    entry: ["src/index.ts", "src/browser.ts", ...MANIFESTS.map(({ name }) => `src/${name}.ts`)],
    format: "esm",
    splitting: true,
    keepNames: true,
    dts: { entry: "src/index.ts", ...DECLARATIONS },
  }),
  library({
    entry: Object.fromEntries(selfContained),
    outDir: "dist/house",
    format: "cjs",
    dts: false,
    noExternal: [/^@arena\//],
  }),
];
