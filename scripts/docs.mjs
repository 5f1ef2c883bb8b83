// Builds site/: the API of every package, the manual, the viewer page and the playground. Any warning fails it.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writePlayground } from "@arena/playground";
import { viewerPage } from "@arena/viewer/node";
import { checkSite } from "./docs/checks.mjs";
import { render } from "./docs/render.mjs";
import { ROOT } from "./npm.mjs";

const site = join(ROOT, "site");
if (!(await render(site))) process.exit(1);
const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));
copyFileSync(viewerPage, join(site, "viewer.html"));
writePlayground(join(site, "playground"));

// TypeDoc writes a navigation link as given, on pages at every depth. It links to the README as a bare folder, which
// only a web server would open.
for (const page of pages) {
  const up = "../".repeat(page.split(/[\\/]/).length - 1);
  const html = readFileSync(join(site, page), "utf8");
  writeFileSync(
    join(site, page),
    html
      .replaceAll(/href="(viewer\.html|playground\/index\.html)"/g, `href="${up}$1"`)
      .replaceAll(/href="((?:\.\.\/)+)(?=[#"])/g, 'href="$1index.html'),
  );
}

const complaints = checkSite(site, pages);
if (complaints.length > 0) {
  console.error(complaints.join("\n"));
  process.exit(1);
}
console.log(`Open ${join(site, "index.html")}`);
