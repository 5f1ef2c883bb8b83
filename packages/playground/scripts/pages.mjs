// The two HTML files. Each carries its own policy, so that it is safe on any host.
import { htmlPage, scriptHash } from "@arena/ui/build";

const generator = "@arena/playground";

/** Only this script is trusted by its hash. It passes that trust on, so no other file of the host can run here. */
const LOADER = `for (const src of ["contest.js", "game.js", "app.js"]) document.head.append(Object.assign(document.createElement("script"), { src, async: false }));`;

export function indexPage(styles) {
  return htmlPage({
    generator,
    title: "Arena playground",
    allowed: [
      `script-src ${scriptHash(LOADER)} 'strict-dynamic' 'wasm-unsafe-eval'`, // A house bot may compile WebAssembly.
      "style-src 'unsafe-inline'",
      "img-src data:",
      "font-src data:",
      "worker-src blob:",
      "frame-src 'self' file:",
      "connect-src 'self'",
    ],
    head: `<script>${LOADER}</script>\n<style>${styles}</style>`,
    bodyClass: "arena page",
    body: "<noscript>The playground needs JavaScript.</noscript>",
  });
}

/** Its workers inherit this policy, which names no address and so lets no request out. */
export function sandboxPage(script) {
  return htmlPage({
    generator,
    title: "Arena sandbox",
    allowed: [`script-src ${scriptHash(script)} 'unsafe-eval'`, "worker-src blob:", "img-src data:"],
    body: `<p>The playground runs bots in this page. It does nothing by itself.</p>\n<script>${script}</script>`,
  });
}
