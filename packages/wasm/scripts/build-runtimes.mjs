// Writes dist/runtimes: for Python and for JavaScript, a metered module and the image that it starts from.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { addNotices, bundledNotices, noticeOf } from "../../../scripts/notices.mjs";

const OUT = "dist/runtimes";
const STARTER = "dist/first-start.mjs";
const { resolve } = createRequire(import.meta.url);
const read = (specifier) => readFileSync(resolve(specifier));
const bundle = (entry, options) =>
  build({ entryPoints: [entry], bundle: true, write: false, metafile: true, target: "es2022", ...options });

await bundle("src/runtimes/first-start.ts", { format: "esm", write: true, outfile: STARTER });
const { startJavaScript, startPython } = await import(`../${STARTER}`);
// QuickJS keeps the text of every function, and every match copies that.
const node = await bundle("src/inside/node.ts", { minifyWhitespace: true, minifySyntax: true });
const library = read("pyodide/python_stdlib.zip");
const started = {
  javascript: startJavaScript(read("quickjs-wasi/quickjs.wasm"), node.outputFiles[0].text),
  python: startPython(read("pyodide/pyodide.asm.wasm"), library, read("../src/inside/start.py").toString()),
};

mkdirSync(OUT, { recursive: true });
const version = createHash("sha256").update(readFileSync(STARTER)).update(library);
for (const [language, { module, image }] of Object.entries(started)) {
  version.update(module).update(image);
  writeFileSync(`${OUT}/${language}.wasm.gz`, gzipSync(module, { level: 3 }));
  writeFileSync(`${OUT}/${language}.image.gz`, gzipSync(image, { level: 3 }));
}
writeFileSync(`${OUT}/python-library.zip`, library);
// It covers the host too, whose charges decide a match as the runtimes do.
writeFileSync(`${OUT}/version`, version.digest("hex"));
const engines = ["pyodide", "quickjs-wasi"].map((name) => noticeOf(dirname(resolve(`${name}/package.json`))));
addNotices(OUT, [...engines, ...bundledNotices(node.metafile)]);
