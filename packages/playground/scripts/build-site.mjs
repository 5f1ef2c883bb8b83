// Builds dist/playground/. A page on disk can neither fetch nor import, so every file is a classic script.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleForPage } from "@arena/ui/build";
import { bundleRequire } from "bundle-require";
import { addNotices, bundledNotices, readNotices } from "../../../scripts/notices.mjs";
import { indexPage, sandboxPage } from "./pages.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const site = join(root, "dist/playground");
const write = (name, content) => writeFileSync(join(site, name), content);
// It imports packages that are only TypeScript source, which Node cannot load by itself.
const {
  mod: { builtModules, pythonScripts, RUNTIMES },
} = await bundleRequire({
  filepath: join(root, "scripts/built-modules.mjs"),
  notExternal: [/^@arena\/(games|support|wasm)/],
});

async function bundle(entry) {
  const { outputFiles, metafile } = await bundleForPage(entry, {
    absWorkingDir: root,
    outdir: site,
    loader: { ".woff2": "dataurl", ".py": "text" },
    plugins: [builtModules],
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
async function buildWorker(name, entry) {
  const [code] = await bundle(entry);
  // publint looks inside strings, and would take the compiler's talk of "require(" for CommonJS.
  const literal = JSON.stringify(code).replace(/ (?=require|global\.)/g, "\\x20");
  write(`${name}.js`, `document.currentScript.content = ${literal};\n`);
}

function writePython() {
  for (const [name, content] of pythonScripts())
    write(`${name}.js`, `document.currentScript.content = ${JSON.stringify(content)};\n`);
  addNotices(
    site,
    readNotices(RUNTIMES).filter((notice) => notice.includes("includes pyodide")),
  );
}

mkdirSync(site, { recursive: true });
writePython();
write("contest.js", "// A contest's server answers with its own version of this file.\n");
write(
  "game.js",
  "// For a game that is not built in, `arena playground GAME` writes its own version of this file.\n",
);
await Promise.all([
  buildWorker("typescript", "src/typescript/worker.ts"),
  buildWorker("runner", "src/sandbox/worker/main.ts"),
  buildPage(),
  bundle("src/sandbox/frame.ts").then(([script]) => write("sandbox.html", sandboxPage(script))),
]);
