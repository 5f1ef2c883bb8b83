// Builds the command as one file, with every package's self-contained files beside it. One file starts much
// sooner than hundreds, and the same folder then serves an npm package, a git URL and the offline handout.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, readNotices } from "../../../scripts/notices.mjs";
import { buildHandout } from "./build-handout.mjs";
import { apart, COMMAND_BUNDLE, distOf, shortHash } from "./bundling.mjs";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const PLAYGROUND_BUNDLE = "write-playground.cjs";

// Each package finds these as ../dist/NAME from its own module, which from the bundle is this folder.
const ASSETS = {
  "@arena/runner": ["programs"],
  "@arena/bots": ["house", "kits"],
  "@arena/viewer": ["viewer.html", "site.html"],
};

const SERVER_BUNDLE = "contest-server.cjs";

const bundle = (entry, name, options) =>
  build({ ...COMMAND_BUNDLE, entryPoints: [entry], outfile: join(dist, name), ...options });

for (const [name, assets] of Object.entries(ASSETS)) {
  const from = distOf(name);
  for (const asset of assets) {
    cpSync(join(from, asset), join(dist, asset), { recursive: true });
    // The notices for a file lie beside it, and those for a folder inside it.
    addNotices(dist, readNotices(extname(asset) ? from : join(from, asset)));
  }
}

await bundle("src/main.ts", "arena.cjs", {
  // The launcher runs the bundle as a script, in which import() is not available.
  supported: { "dynamic-import": false },
  plugins: [
    ...COMMAND_BUNDLE.plugins,
    apart("@arena/server", SERVER_BUNDLE),
    apart("@arena/playground", PLAYGROUND_BUNDLE),
  ],
});

// One character beyond ASCII makes Node decode the whole file slowly. esbuild escapes all but those in patterns.
const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const command = readFileSync(join(dist, "arena.cjs"), "utf8").replace(/[\u0080-\uffff]/g, toEscape);
writeFileSync(join(dist, "arena.cjs"), command);

await bundle("src/launch.ts", "launch.cjs", {
  define: { ...COMMAND_BUNDLE.define, BUNDLE_HASH: JSON.stringify(shortHash(command)) },
});

await buildHandout(dist);

// What follows is left out of the handout. The playground alone is many times the size of all the rest.
cpSync(join(distOf("@arena/runner"), "wasm"), join(dist, "wasm"), { recursive: true });
cpSync(join(distOf("@arena/playground"), "playground"), join(dist, "playground"), { recursive: true });
await bundle(join(distOf("@arena/playground"), "index.js"), PLAYGROUND_BUNDLE);

const server = distOf("@arena/server");
await bundle(join(server, "index.js"), SERVER_BUNDLE);
await bundle(join(server, "contest-thread.cjs"), "contest-thread.cjs");
cpSync(join(server, "contest-pages"), join(dist, "contest-pages"), { recursive: true });
addNotices(dist, readNotices(join(server, "contest-pages")));
// The manual has the rules, and the tutorials that they link to.
cpSync(fileURLToPath(new URL("../../../docs", import.meta.url)), join(dist, "manual"), { recursive: true });

// Python starts this helper, so no command pays for loading it.
const learning = distOf("@arena/learning");
cpSync(join(learning, "python"), join(dist, "python"), { recursive: true });
await bundle(join(learning, "env-helper.cjs"), "env-helper.cjs");
