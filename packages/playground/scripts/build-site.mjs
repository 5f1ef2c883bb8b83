// Builds dist/playground/. A page on disk can neither fetch nor import, so every file is a classic script.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleForPage } from "@arena/ui/build";
import { bundleRequire } from "bundle-require";
import { addNotices, bundledNotices } from "../../../scripts/notices.mjs";
import { indexPage, sandboxPage } from "./pages.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const site = join(root, "dist/playground");
const write = (name, content) => writeFileSync(join(site, name), content);
// It imports packages that are only TypeScript source, which Node cannot load by itself.
const {
  mod: { builtModules },
} = await bundleRequire({
  filepath: join(root, "scripts/built-modules.mjs"),
  notExternal: [/^@arena\/(games|support)/],
});

async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await bundleForPage(entry, {
    absWorkingDir: root,
    outdir: site,
    loader: { ".woff2": "dataurl", ".py": "text" },
    plugins: [builtModules],
    ...options,
  });
  addNotices(site, bundledNotices(metafile, root));
  return outputFiles.map(({ text }) => text);
}

async function buildPage() {
  const [script, styles] = await bundle("src/app.tsx");
  write("app.js", script);
  write("index.html", indexPage(styles));
}

/** src/shell/scripts.ts takes the code from the script's tag. */
async function buildWorker(name, entry, options) {
  const [code] = await bundle(entry, options);
  // publint looks inside strings, and would take the compiler's talk of "require(" for CommonJS.
  const literal = JSON.stringify(code).replace(/ (?=require|global\.)/g, "\\x20");
  write(`${name}.js`, `document.currentScript.workerCode = ${literal};\n`);
}

mkdirSync(site, { recursive: true });
write("contest.js", "// A contest's server answers with its own version of this file.\n");
write(
  "game.js",
  "// For a game that is not built in, `arena playground GAME` writes its own version of this file.\n",
);
await Promise.all([
  buildWorker("typescript", "src/typescript/worker.ts"),
  buildWorker("runner", "src/sandbox/worker/main.ts"),
  // Pyodide reaches for these only under Node.
  buildWorker("python", "src/sandbox/worker/python-runtime.ts", {
    external: ["node:*", "ws"],
    define: { "import.meta.url": '""' },
  }),
  buildPage(),
  bundle("src/sandbox/frame.ts").then(([script]) => write("sandbox.html", sandboxPage(script))),
]);
