// The two HTML files. Each carries its own policy, so that it is safe on any host.
import { createHash } from "node:crypto";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="11" cy="20" r="10" fill="#ff8f1f"/><rect x="13" y="3" width="18" height="18" rx="5" fill="#2f86f6"/></svg>`;

const head = (title, policy) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="@arena/playground">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy.join("; ")}; base-uri 'none'; form-action 'none'">
<title>${title}</title>`;

/** Only this script is trusted by its hash. It passes that trust on, so no other file of the host can run here. */
const LOADER = `for (const src of ["contest.js", "app.js"]) document.head.append(Object.assign(document.createElement("script"), { src, async: false }));`;

export function indexPage(styles) {
  const hash = createHash("sha256").update(LOADER).digest("base64");
  return `${head("Arena playground", [
    `script-src 'sha256-${hash}' 'strict-dynamic' 'wasm-unsafe-eval'`, // A house bot may compile WebAssembly.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "font-src data:",
    "worker-src blob:",
    "frame-src 'self' file:",
    "connect-src 'self'",
  ])}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<script>${LOADER}</script>
<style>${styles}</style>
</head>
<body class="arena page">
<noscript>The playground needs JavaScript.</noscript>
</body>
</html>
`;
}

/** Its workers inherit this policy, which names no address and so lets no request out. */
export function sandboxPage(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return `${head("Arena sandbox", [`script-src 'sha256-${hash}' 'unsafe-eval'`, "worker-src blob:"])}
</head>
<body>
<p>The playground runs bots in this page. It does nothing by itself.</p>
<script>${script}</script>
</body>
</html>
`;
}
