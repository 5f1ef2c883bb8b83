import { cpSync } from "node:fs";
import { join } from "node:path";
import { MANIFESTS } from "@arena/games";

const options = { recursive: true, filter: (path) => !/__pycache__|\.mypy_cache/.test(path) };

cpSync("python", "dist/python", options);
for (const { name, learningExample } of MANIFESTS) {
  if (learningExample)
    cpSync(join("../../games", name, learningExample), `dist/python/examples/${name}`, options);
}
