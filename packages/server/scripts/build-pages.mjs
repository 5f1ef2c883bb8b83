// Builds dist/contest-pages: index.html, and in assets/ its script, which holds the styles and the font.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundleForPage, htmlPage } from "@arena/ui/build";
import { addNotices, bundledNotices } from "../../../scripts/notices.mjs";

const outdir = "dist/contest-pages";
const { metafile } = await bundleForPage("src/pages/main.tsx", {
  outdir,
  entryNames: "assets/[name]-[hash]",
  write: true,
});
addNotices(outdir, bundledNotices(metafile));
const [script] = Object.keys(metafile.outputs);
const page = htmlPage({
  generator: "@arena/server",
  title: "Arena contest",
  head: `<script src="/assets/${basename(script)}" defer></script>`,
  body: "<noscript>The contest's pages need JavaScript.</noscript>",
});
writeFileSync(`${outdir}/index.html`, page);
