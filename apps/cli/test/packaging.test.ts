import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { buildHandout } from "../scripts/build-handout.mjs";
import { succeed } from "./kits/command";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("a handout carries files of any bytes", async () => {
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const folder = folderWith({
    "arena.cjs": `for (const path of ["/a/empty", "/b/binary"])
      console.log(require("node:fs").readFileSync(__dirname + path, "hex"));`,
    "a/empty": "",
    "b/binary": everyByte,
  });
  await buildHandout(folder);
  const output = succeed(folderWith(), process.execPath, join(folder, "handout.cjs"));
  expect(output).toBe(`\n${everyByte.toString("hex")}\n`);
});

test.each([
  ["commander", "LICENSE"],
  ["string-width", "license"],
  ["get-east-asian-width", "license"],
  ["preact", "LICENSE"],
  ["@fontsource-variable/bricolage-grotesque", "LICENSE"],
])("the package and the handout carry the whole licence of %s", (name, file) => {
  const folders = createRequire(import.meta.url).resolve.paths(name);
  const installed = folders.map((folder) => join(folder, name, file)).find(existsSync);
  const licence = readFileSync(installed, "utf8").trim();
  const [notices, handout] = [read("../dist/THIRD-PARTY.txt"), read("../dist/handout.cjs")];
  expect(notices).toContain(`includes ${name} `);
  expect(notices).toContain(licence);
  expect(handout.includes(licence.replace(/^/gm, "// "))).toBe(true);
});
