// The modules that src/built.d.ts declares, and the content of Python's files.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { MANIFESTS } from "@arena/games";
import { rules } from "@arena/games/rules";
import { renderMarkdown } from "@arena/support/markdown";
import { Image, pythonRuntime, withPythonKit } from "@arena/wasm";
import { describePythonKit, typescriptApi } from "../src/node/api";
import { describeCppKit } from "../src/node/cpp-api";
import { findChanges } from "../src/sandbox/image-changes";

const read = (...path) => readFileSync(join(...path), "utf8");
const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const kitFile = (game, path) => read(folderOf("@arena/bots"), "dist/kits", game, path);

/** A game's page of the manual, without its title or what leads to other pages and to the command. */
function rulesHtml(page) {
  const [, ...blocks] = page.split(/\r?\n\r?\n/);
  const kept = blocks.filter((block) => !block.includes("](")).join("\n\n");
  return renderMarkdown(kept.replace(/Set them as in `[^`]*`\. /, ""), () => undefined);
}

/** A manifest as a `GameDescription` of src/description.ts. */
function describe({ name, title, rulesPage, houseBots, unbeatable, api }) {
  const { rulesVersion, turnName = "turn", settings, defaultTime } = rules[name];
  const names = api.split(" ");
  const sdk = read(folderOf("@arena/bot-sdk"), "dist/standalone/index.d.ts");
  const kit = kitFile(name, `python/${name}.py`);
  const typescript = {
    module: "@arena/bot-sdk",
    source: sdk,
    starter: kitFile(name, "typescript/starter.ts"),
    api: typescriptApi(names, sdk),
  };
  // A kit has the same names in Python's style, and without the game's title in front.
  const inPython = (word) =>
    /^[a-z]/.test(word) ? word.replace(/[A-Z]/g, "_$&").toLowerCase() : word.replace(title, "");
  const python = describePythonKit(name, kit, kitFile(name, "python/starter.py"), names.map(inPython));
  const cpp = describeCppKit(`${name}.h`, kitFile(name, `cpp/${name}.h`), kitFile(name, "cpp/starter.cpp"));
  const html = rulesHtml(read(folderOf("@arena/games"), name, rulesPage));
  return {
    name,
    title,
    argument: name,
    rulesVersion,
    turnName,
    settings,
    defaultTime,
    rulesHtml: html,
    houseBots,
    unbeatable,
    kits: { typescript, python, cpp },
  };
}

function declarations() {
  const files = { "/globals.d.ts": readFileSync(new URL("bot-globals.d.ts", import.meta.url), "utf8") };
  const libraries = new Set(["es2023"]);
  for (const name of libraries) {
    const text = read(folderOf("typescript"), `lib/lib.${name}.d.ts`);
    files[`/lib.${name}.d.ts`] = text;
    for (const [, needed] of text.matchAll(/<reference lib="(.+?)"/g)) libraries.add(needed);
  }
  return files;
}

export const RUNTIMES = dirname(createRequire(import.meta.url).resolve("@arena/wasm/dist/runtimes/version"));

/** By name, in base64: the very files that the runner has, and what each game's kit changes in the image. */
export function pythonScripts() {
  const [module, image, library] = ["python.wasm.gz", "python.image.gz", "python-library.zip"].map((name) =>
    readFileSync(join(RUNTIMES, name)),
  );
  const bare = pythonRuntime({
    module: new WebAssembly.Module(gunzipSync(module)),
    image: new Image(gunzipSync(image)),
    library,
  });
  const text = (bytes) => bytes.toString("base64");
  const kits = MANIFESTS.map(({ name }) => {
    const withKit = withPythonKit(bare, name, Buffer.from(kitFile(name, `python/${name}.py`)));
    const changes = Buffer.concat(findChanges(bare.image.bytes, withKit.image.bytes));
    return [`python-${name}`, text(gzipSync(changes, { level: 3 }))];
  });
  return [["python", { module: text(module), image: text(image), library: text(library) }], ...kits];
}

/** The newest game comes first. */
const games = () => MANIFESTS.map(describe).reverse();
const MODULES = { games, declarations };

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
