import { library } from "../../tsup.base";
import { catalogue as boulders } from "./src/boulders/catalogue";
import { catalogue as toonsplat } from "./src/toonsplat/catalogue";

const selfContained = Object.entries({ boulders, toonsplat }).flatMap(([game, catalogue]) => [
  `src/rules/${game}.ts`,
  ...Object.keys(catalogue).map((bot) => `src/${game}/${bot}.ts`),
]);

export default [
  library({ shims: true }),
  library({
    entry: selfContained,
    outDir: "dist/house",
    format: "cjs",
    dts: false,
    noExternal: [/^@arena\//],
  }),
];
