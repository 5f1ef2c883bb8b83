// Builds dist/viewer.html and dist/site.html: each is one file, with its script, styles and font inside.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, bundledNotices, formatNotices } from "../../../scripts/notices.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="11" cy="20" r="10" fill="#ff8f1f"/><rect x="13" y="3" width="18" height="18" rx="5" fill="#2f86f6"/></svg>`;

async function buildPage(name, title, moreScripts) {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(root, "src", "pages", `${name}.tsx`)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    loader: { ".css": "text", ".woff2": "base64" },
  });
  const notices = bundledNotices(metafile);
  addNotices(join(root, "dist"), notices);
  const script = outputFiles[0].text;
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'${moreScripts}; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="@arena/viewer">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>body{margin:0}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="arena"></div>
<script type="application/json" id="arena-data">null</script>
<script>${script}</script>
</body>
</html>
<!--
${formatNotices(notices).replace(/-{2,}/g, "")}
-->
`;
  writeFileSync(join(root, "dist", `${name}.html`), page);
}

mkdirSync(join(root, "dist"), { recursive: true });
await buildPage("viewer", "Arena replay viewer", "");
// A page on disk cannot fetch, so the site adds script tags for its data. 'strict-dynamic' allows just those.
await buildPage("site", "Arena results", " 'strict-dynamic'");
