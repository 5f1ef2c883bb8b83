// Builds the command as one file, with every package's self-contained files beside it. One file starts much
// sooner than hundreds, and the same folder then serves an npm package, a git URL and the offline handout.
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, readNotices } from "../../../scripts/notices.mjs";
import { buildHandout } from "./build-handout.mjs";
import { NODE_BUNDLE, shortHash } from "./bundling.mjs";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const require = createRequire(import.meta.url);
const manifest = require("../package.json");
const distOf = (name) => join(dirname(require.resolve(`${name}/package.json`)), "dist");

// Each package finds these as ../dist/NAME from its own module, which from the bundle is this folder.
const ASSETS = {
  "@arena/runner": ["programs"],
  "@arena/bots": ["house"],
  "@arena/bot-sdk": ["kits", "standalone"],
  "@arena/learning": ["python"],
  "@arena/viewer": ["viewer.html", "site.html"],
};

for (const [name, assets] of Object.entries(ASSETS)) {
  const from = distOf(name);
  for (const asset of assets) {
    cpSync(join(from, asset), join(dist, asset), { recursive: true });
    // The notices for a file lie beside it, and those for a folder inside it.
    addNotices(dist, readNotices(extname(asset) ? from : join(from, asset)));
  }
}

await build({
  ...NODE_BUNDLE,
  entryPoints: ["src/main.ts"],
  outfile: join(dist, "arena.cjs"),
  // The launcher runs the bundle as a script, in which import() is not available.
  supported: { "dynamic-import": false },
  external: Object.keys(manifest.dependencies),
  define: { "import.meta.url": "__moduleUrl" },
  banner: { js: '"use strict"; const __moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
});

await build({
  ...NODE_BUNDLE,
  entryPoints: ["src/launch.ts"],
  outfile: join(dist, "launch.cjs"),
  define: { BUNDLE_HASH: JSON.stringify(shortHash(readFileSync(join(dist, "arena.cjs")))) },
});

// It keeps its notices to itself, since the handout leaves it out.
cpSync(join(distOf("@arena/playground"), "playground"), join(dist, "playground"), { recursive: true });

// Python starts this one, so no command pays for loading it.
await build({
  ...NODE_BUNDLE,
  entryPoints: [join(dirname(require.resolve("@arena/learning")), "env-helper.cjs")],
  outfile: join(dist, "env-helper.cjs"),
  external: Object.keys(manifest.dependencies),
});

await buildHandout(dist);
