// Bundles the SDK's declarations, with those of the packages that they import, into one file that needs no
// installation. tsup cannot: it always leaves a package's dependencies out of its declarations.
import { fileURLToPath } from "node:url";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const inDist = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

const bundle = await rollup({ input: inDist("index.d.ts"), plugins: [dts({ respectExternal: true })] });
await bundle.write({ file: inDist("standalone/index.d.ts") });
