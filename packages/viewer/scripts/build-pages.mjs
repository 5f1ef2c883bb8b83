// Builds dist/viewer.html and dist/site.html: each is one file, with its script, styles and font inside.
import { writeFileSync } from "node:fs";
import { bundleForPage, htmlPage, scriptHash } from "@arena/ui/build";
import { addNotices, bundledNotices, formatNotices } from "../../../scripts/notices.mjs";

async function buildPage(name, title, moreScripts) {
  const { outputFiles, metafile } = await bundleForPage(`src/pages/${name}.tsx`);
  const notices = bundledNotices(metafile);
  addNotices("dist", notices);
  const script = outputFiles[0].text;
  const page = htmlPage({
    generator: "@arena/viewer",
    title,
    allowed: [`script-src ${scriptHash(script)}${moreScripts}`, "style-src 'unsafe-inline'", "img-src data:"],
    head: "<style>body{margin:0}</style>",
    body: `<noscript>This page needs JavaScript.</noscript>
<div id="arena"></div>
<script type="application/json" id="arena-data">null</script>
<script>${script}</script>`,
  });
  writeFileSync(`dist/${name}.html`, `${page}<!--\n${formatNotices(notices).replace(/-{2,}/g, "")}\n-->\n`);
}

await buildPage("viewer", "Arena replay viewer", "");
// A page on disk cannot fetch, so the site adds script tags for its data. 'strict-dynamic' allows just those.
await buildPage("site", "Arena results", " 'strict-dynamic'");
