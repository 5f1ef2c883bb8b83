import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { addNotices, formatNotices, noticeOf, readNotices } from "../../../scripts/notices.mjs";
import { COMMAND_BUNDLE, shortHash } from "./bundling.mjs";

const require = createRequire(import.meta.url);
const { version } = require("../package.json");
const BUNDLER = dirname(require.resolve("esbuild-wasm/package.json"));

/** Every file in a folder: its path there, and its content. */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);
}

/** esbuild's own build for any machine, where the command's import of "esbuild" finds it. */
function bundlerFiles() {
  return filesIn(BUNDLER)
    .filter(([path]) => !/browser|\.d\.ts$/.test(path))
    .map(([path, content]) => [`node_modules/esbuild/${path}`, content]);
}

/** Files in the form that src/handout.ts unpacks. */
function pack(contents) {
  const files = contents.map(([path, content]) => ({ path, size: content.length }));
  const bytes = gzipSync(Buffer.concat(contents.map(([, content]) => content))).toString("base64");
  return { files, bytes, hash: shortHash(JSON.stringify(files) + bytes) };
}

const asComment = (text) => text.replace(/^/gm, "// ");

/**
 * Writes handout.cjs into `folder`: one script that carries the folder's files and runs its arena.cjs. Beside it goes
 * handout-typescript.cjs, which also carries a bundler.
 */
export async function buildHandout(folder) {
  // The unpacking code is built first, so that the notices that get packed cover its libraries too.
  const { outputFiles } = await build({
    ...COMMAND_BUNDLE,
    entryPoints: ["src/handout.ts"],
    outfile: join(folder, "handout.cjs"),
    write: false,
  });
  const write = (name, files, notices) => {
    const parts = [
      `// The Arena runner ${version} in one file, under the MIT licence. Try: node arena.cjs --help`,
      "// The licences of the libraries inside it are at the end.",
      '"use strict";',
      `const PACKED = ${JSON.stringify(pack(files))};`,
      outputFiles[0].text,
      asComment(formatNotices(notices).trimEnd()),
    ];
    writeFileSync(join(folder, name), `${parts.join("\n")}\n`);
  };
  const command = filesIn(folder).filter(([path]) => !path.startsWith("handout"));
  write("handout.cjs", command, readNotices(folder));
  addNotices(folder, [noticeOf(BUNDLER)]);
  write("handout-typescript.cjs", [...command, ...bundlerFiles()], readNotices(folder));
}
