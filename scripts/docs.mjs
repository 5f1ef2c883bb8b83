// Builds site/: the API of every package, the manual, the viewer page and the playground. Any warning fails it.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writePlayground } from "@arena/playground";
import { viewerPage } from "@arena/viewer/node";
import { node, ROOT } from "./npm.mjs";

node("node_modules/typedoc/bin/typedoc");
const site = join(ROOT, "site");
const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));
copyFileSync(viewerPage, join(site, "viewer.html"));
writePlayground(join(site, "playground"));

// typedoc writes a navigation link as given, on pages at every depth, and checks only the links that it resolves.
const broken = [];
for (const page of pages) {
  const up = "../".repeat(page.split(/[\\/]/).length - 1);
  const html = readFileSync(join(site, page), "utf8").replaceAll(
    /href="(viewer\.html|playground\/index\.html)"/g,
    `href="${up}$1"`,
  );
  writeFileSync(join(site, page), html);
  for (const [, link] of html.matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^":]+)"/g)) {
    const [path, anchor] = decodeURIComponent(link).split("#");
    const target = path ? join(site, dirname(page), path) : join(site, page);
    if (!existsSync(target) || (anchor && !readFileSync(target, "utf8").includes(`id="${anchor}"`)))
      broken.push(`${page}: ${link}`);
  }
}
if (broken.length > 0) {
  console.error(["Broken links:", ...broken].join("\n  "));
  process.exit(1);
}
console.log(`Open ${join(site, "index.html")}`);
