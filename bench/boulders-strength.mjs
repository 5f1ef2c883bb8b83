// Reproduces the figures of boulders-strength/README.md. Build the packages first.
//   node bench/boulders-strength.mjs [--quick] [solver exploitability readable dynamite tricks unseen close strong roshambo speed]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A house bot as one CommonJS script, which is how the runner holds it. */
function bundleBot(name) {
  const entryPoints = [inRepository(`games/boulders/bots/${name}.ts`)];
  return buildSync({ entryPoints, bundle: true, format: "cjs", target: "es2022", write: false })
    .outputFiles[0].text;
}

const folder = mkdtempSync(join(tmpdir(), "boulders-strength-"));
let makeSections;
try {
  const outfile = join(folder, "sections.mjs");
  const entryPoints = [inRepository("bench/boulders-strength/sections.ts")];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", platform: "node", target: "es2022" });
  ({ makeSections } = await import(pathToFileURL(outfile).href));
} finally {
  rmSync(folder, { recursive: true });
}

const words = process.argv.slice(2);
const sections = makeSections(words.includes("--quick"), bundleBot);
const asked = words.filter((word) => word !== "--quick");
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`Expected --quick or a section (${Object.keys(sections).join(", ")}), got "${unknown}".`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
  console.log(`\n## ${name}\n`);
  sections[name]();
}
