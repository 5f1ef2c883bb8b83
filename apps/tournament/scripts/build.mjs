// Builds the command as one file, with every package's self-contained files beside it. One file starts much
// sooner than hundreds, and the same folder then serves an npm package, a git URL and the offline handout.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const app = fileURLToPath(new URL("..", import.meta.url));
const dist = join(app, "dist");
const require = createRequire(import.meta.url);
const manifest = require("../package.json");

// Each package finds these as ../dist/NAME from its own module, which from the bundle is this folder.
const ASSETS = {
  "@arena/runner": ["programs"],
  "@arena/bots": ["house"],
  "@arena/bot-sdk": ["kits", "standalone"],
  "@arena/viewer": ["viewer.html", "site.html", "THIRD-PARTY.txt"],
};
const common = { absWorkingDir: app, bundle: true, platform: "node", target: "node20", logLevel: "warning" };

for (const [name, assets] of Object.entries(ASSETS)) {
  const from = join(dirname(require.resolve(`${name}/package.json`)), "dist");
  for (const asset of assets) cpSync(join(from, asset), join(dist, asset), { recursive: true });
}

await build({
  ...common,
  entryPoints: ["src/main.ts"],
  outfile: join(dist, "arena.cjs"),
  // The launcher runs the bundle as a script, in which import() is not available.
  supported: { "dynamic-import": false },
  external: Object.keys(manifest.dependencies),
  define: { "import.meta.url": "__moduleUrl" },
  banner: { js: '"use strict"; const __moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
});

const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);
await build({
  ...common,
  entryPoints: ["src/launch.ts"],
  outfile: join(dist, "launch.cjs"),
  define: { BUNDLE_HASH: JSON.stringify(shortHash(readFileSync(join(dist, "arena.cjs")))) },
});

const paths = readdirSync(dist, { recursive: true }).filter(
  (path) => path !== "handout.cjs" && statSync(join(dist, path)).isFile(),
);
const files = paths
  .sort()
  .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(dist, path), "utf8")]);
const packed = gzipSync(JSON.stringify(Object.fromEntries(files)));
await build({
  ...common,
  entryPoints: ["src/handout.ts"],
  outfile: join(dist, "handout.cjs"),
  banner: {
    js: `// The Arena runner ${manifest.version} in one file, under the MIT licence. Try: node arena.cjs --help`,
  },
  define: {
    PACKED: JSON.stringify(packed.toString("base64")),
    PACKED_HASH: JSON.stringify(shortHash(packed)),
  },
});
