// Builds dist/playground/. A page on disk can neither fetch nor import, so every file is a classic script.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, bundledNotices } from "../../../scripts/notices.mjs";
import { indexPage } from "./pages.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const site = join(root, "dist/playground");
const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const write = (name, content) => writeFileSync(join(site, name), content);

async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: site,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    ...options,
  });
  addNotices(site, bundledNotices(metafile, root));
  return outputFiles.map(({ text }) => text);
}

mkdirSync(site, { recursive: true });
const [script, styles] = await bundle("src/app.tsx", {
  alias: { "viewer-styles": join(folderOf("@arena/viewer"), "src/styles") },
  loader: { ".woff2": "dataurl" },
});
write("app.js", script);
write("index.html", indexPage(styles));
write("contest.js", "// A contest's server answers with its own version of this file.\n");
