import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { formatNotices, readNotices } from "../../../scripts/notices.mjs";
import { COMMAND_BUNDLE, shortHash } from "./bundling.mjs";

const { version } = createRequire(import.meta.url)("../package.json");
const HANDOUT = "handout.cjs";

/** Every file in a folder, in the form that src/handout.ts unpacks. */
function pack(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path !== HANDOUT && statSync(join(folder, path)).isFile())
    .sort();
  const contents = paths.map((path) => readFileSync(join(folder, path)));
  const files = paths.map((path, index) => ({ path, size: contents[index].length }));
  const bytes = gzipSync(Buffer.concat(contents)).toString("base64");
  return { files, bytes, hash: shortHash(JSON.stringify(files) + bytes) };
}

const asComment = (text) => text.replace(/^/gm, "// ");

/** Writes handout.cjs into `folder`: one script that carries the folder's files and runs its arena.cjs. */
export async function buildHandout(folder) {
  const outfile = join(folder, HANDOUT);
  // The unpacking code is built first, so that the notices that get packed cover its libraries too.
  const { outputFiles } = await build({
    ...COMMAND_BUNDLE,
    entryPoints: ["src/handout.ts"],
    outfile,
    write: false,
  });
  const parts = [
    `// The Arena runner ${version} in one file, under the MIT licence. Try: node arena.cjs --help`,
    "// The licences of the libraries inside it are at the end.",
    '"use strict";',
    `const PACKED = ${JSON.stringify(pack(folder))};`,
    outputFiles[0].text,
    asComment(formatNotices(readNotices(folder)).trimEnd()),
  ];
  writeFileSync(outfile, `${parts.join("\n")}\n`);
}
