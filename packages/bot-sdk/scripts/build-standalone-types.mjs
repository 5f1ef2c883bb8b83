// Copies the SDK's declarations, and those of the packages that they import, into one folder that needs no installation.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const require = createRequire(import.meta.url);

const sources = new Map([["index", join(dist, "index.d.ts")]]);
for (const [name, path] of sources) {
  const text = readFileSync(path, "utf8").replace(
    /^((?:import|export) .* from )'(.*)';$/gm,
    (_, start, from) => {
      const isPackage = from.startsWith("@arena/");
      const copy = isPackage ? basename(from) : `part-${basename(from, ".js")}`;
      const folder = isPackage ? dirname(require.resolve(from)) : dirname(path);
      sources.set(copy, join(folder, `${isPackage ? "index" : basename(from, ".js")}.d.ts`));
      return `${start}'./${copy}.js';`;
    },
  );
  writeFileSync(join(dist, "standalone", `${name}.d.ts`), text);
}
