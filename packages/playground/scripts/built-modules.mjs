// The modules that src/built.d.ts declares.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { marked } from "marked";
import { pythonApi, typescriptApi } from "./api.mjs";

const GAMES = ["boulders", "toonsplat"];
const here = fileURLToPath(new URL(".", import.meta.url));
const read = (...path) => readFileSync(join(...path), "utf8");
const byGame = (make) => Object.fromEntries(GAMES.map((game) => [game, make(game)]));
const sdkTypes = () => read(folderOf("@arena/bot-sdk"), "dist/standalone/index.d.ts");
const kitFile = (game, path) => read(folderOf("@arena/bots"), "dist/kits", game, path);
const pythonKit = (game) => kitFile(game, `python/${game}.py`);

export const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** A game's page of the manual, without its title or the paragraphs that lead elsewhere. */
function rulesHtml(game) {
  const blocks = read(here, "../../../docs", `${game}.md`)
    .split(/\r?\n\r?\n/)
    .slice(1);
  const kept = blocks.filter((block) => !block.includes("](")).join("\n\n");
  return marked.parse(kept.replace(/Set them as in `[^`]*`\. /, ""));
}

function manuals() {
  return byGame((game) => ({
    rulesHtml: rulesHtml(game),
    typescript: {
      starter: kitFile(game, "typescript/starter.ts"),
      api: typescriptApi(game, sdkTypes()),
    },
    python: {
      // The starter's heading is about files and commands that the playground does not have.
      starter: kitFile(game, "python/starter.py").replace(/^""".*?"""\s*/s, ""),
      api: pythonApi(game, pythonKit(game)),
    },
  }));
}

function declarations() {
  const files = {
    "/globals.d.ts": read(here, "bot-globals.d.ts"),
    "/node_modules/@arena/bot-sdk/index.d.ts": sdkTypes(),
  };
  const libraries = new Set(["es2023"]);
  for (const name of libraries) {
    const text = read(folderOf("typescript"), `lib/lib.${name}.d.ts`);
    files[`/lib.${name}.d.ts`] = text;
    for (const [, needed] of text.matchAll(/<reference lib="(.+?)"/g)) libraries.add(needed);
  }
  return files;
}

function pythonFiles() {
  const folder = folderOf("pyodide");
  const pack = (name) => [name, gzipSync(readFileSync(join(folder, name)), { level: 4 }).toString("base64")];
  return {
    packed: Object.fromEntries(["pyodide.asm.wasm", "python_stdlib.zip"].map(pack)),
    kits: byGame(pythonKit),
    lockInfo: JSON.parse(read(folder, "pyodide-lock.json")).info,
  };
}

const MODULES = { manuals, declarations, "python-files": pythonFiles };

export const builtModules = {
  name: "built-modules",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^playground:/ }, ({ path }) => ({
      path: path.split(":")[1],
      namespace: "playground",
    }));
    onLoad({ filter: /./, namespace: "playground" }, ({ path }) => ({
      contents: JSON.stringify(MODULES[path]()),
      loader: "json",
    }));
  },
};
