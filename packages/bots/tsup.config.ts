import { DECLARATIONS, library } from "../../tsup.base";
import { catalogue as boulders } from "../../games/boulders/bots/catalogue";
import { catalogue as toonsplat } from "../../games/toonsplat/bots/catalogue";

const selfContained = Object.entries({ boulders, toonsplat }).flatMap(([game, catalogue]) => [
  `src/rules/${game}.ts`,
  ...Object.keys(catalogue).map((bot) => `src/${game}/${bot}.ts`),
]);

export default [
  library({ format: "cjs", shims: true, keepNames: true }),
  // Each game's classes get a file of their own, which a bundler leaves out unless they are used.
  library({
    entry: ["src/index.ts", "src/browser.ts", "src/boulders/classes.ts", "src/toonsplat/classes.ts"],
    format: "esm",
    splitting: true,
    keepNames: true,
    dts: { entry: "src/index.ts", ...DECLARATIONS },
  }),
  library({
    entry: selfContained,
    outDir: "dist/house",
    format: "cjs",
    dts: false,
    noExternal: [/^@arena\//],
  }),
];
