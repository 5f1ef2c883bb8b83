import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { noticesPlugin } from "../scripts/notices.mjs";
import { folderWith } from "./support/folders";

const library = (folder, name, code, licenceFile = "LICENSE") => ({
  [`${folder}/package.json`]: JSON.stringify({ name, version: "1.2.3", sideEffects: false }),
  [`${folder}/index.js`]: code,
  [`${folder}/${licenceFile}`]: `Copyright the authors of ${name}`,
});

const bundle = (absWorkingDir, entry, outfile) =>
  build({
    absWorkingDir,
    entryPoints: [entry],
    outfile,
    bundle: true,
    logLevel: "silent",
    plugins: [noticesPlugin],
  });

test("notices cover each library in a bundle once, even one inside an earlier bundle, and no other", async () => {
  const folder = folderWith({
    ...library(
      "node_modules/@scope/outer",
      "@scope/outer",
      'import { inner } from "inner"; export const outer = [inner];',
    ),
    ...library(
      "node_modules/@scope/outer/node_modules/inner",
      "inner",
      "export const inner = {};",
      "license.md",
    ),
    ...library("node_modules/@scope/direct", "@scope/direct", "export const direct = {};"),
    ...library("node_modules/unused", "unused", "export const unused = {};"),
    "part.js": 'import { outer } from "@scope/outer"; console.log(outer);',
    "main.js":
      'import "./parts/part.js"; import { direct } from "@scope/direct"; import "unused"; console.log(direct);',
  });
  await bundle(folder, "part.js", "parts/part.js");
  for (const outfile of ["dist/main.js", "dist/again.js"]) await bundle(folder, "main.js", outfile);
  expect(readFileSync(join(folder, "dist/THIRD-PARTY.txt"), "utf8").match(/(?<=authors of ).*/g)).toEqual([
    "@scope/direct",
    "@scope/outer",
    "inner",
  ]);
});

test("a bundled library with no licence fails the build", async () => {
  const folder = folderWith({
    ...library("node_modules/bare", "bare", "export const bare = {};", "README.md"),
    "main.js": 'import { bare } from "bare"; console.log(bare);',
  });
  await expect(bundle(folder, "main.js", "dist/main.js")).rejects.toThrow(
    "bare is bundled, but has no licence file",
  );
});
