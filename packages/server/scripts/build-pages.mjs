// Builds dist/contest-pages: index.html, and in assets/ its script, which holds the styles and the font.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { noticesPlugin } from "../../../scripts/notices.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = join(root, "dist", "contest-pages");
const viewerParts = fileURLToPath(new URL("../../viewer/src/internal-parts.ts", import.meta.url));
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="11" cy="20" r="10" fill="#ff8f1f"/><rect x="13" y="3" width="18" height="18" rx="5" fill="#2f86f6"/></svg>`;

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["src/pages/main.tsx"],
  outdir: pages,
  entryNames: "assets/[name]-[hash]",
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  loader: { ".css": "text", ".woff2": "base64" },
  alias: { "@arena/viewer/internal/parts": viewerParts },
  plugins: [noticesPlugin],
});
const [script] = Object.keys(metafile.outputs);

writeFileSync(
  join(pages, "index.html"),
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="@arena/server">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Arena contest</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<script src="/assets/${basename(script)}" defer></script>
</head>
<body>
<noscript>The contest's pages need JavaScript.</noscript>
</body>
</html>
`,
);
