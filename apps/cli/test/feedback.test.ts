import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, json, QUICK, run } from "./tournament-command";

const talker = (secret, move) => bot(`(console.log("${secret} <b>log</b>"), ${move})`);

test("each entrant's page has their own logs and faults, and nobody else's", async () => {
  const cwd = folderWith({
    "class/ada.js": talker("ada-secret", "2"),
    "class/bo.js": talker("bo-secret", "1"),
    "class/cy.js": bot("this.slip()", 'slip() { throw new Error("cy-secret"); }'),
    "class/dee.js": bot('"dee-secret"'),
    "class/eve.js": "export default class { eve-secret",
  });
  await json(cwd, [
    "tournament",
    "boulders",
    "class",
    "../<i>=random",
    "--rounds",
    "2",
    "--jobs",
    "1",
    "--skip-broken",
    "--out",
    "r",
    ...QUICK,
  ]);
  const { pages } = await json(cwd, ["report", "r", "--feedback", "private"]);
  expect(pages).toHaveLength(6);

  const read = (...path) => readFileSync(join(cwd, "private", ...path), "utf8");
  const secretsIn = (folder) => {
    const files = readdirSync(join(cwd, "private", folder)).map((file) => read(folder, file));
    return [...new Set(files.join().match(/[a-z]+-secret/g))];
  };
  expect(
    Object.fromEntries(readdirSync(join(cwd, "private")).map((name) => [name, secretsIn(name)])),
  ).toEqual({
    "_.__i_": [],
    ada: ["ada-secret"],
    bo: ["bo-secret"],
    cy: ["cy-secret"],
    dee: ["dee-secret"],
    "eve.js": ["eve-secret"],
  });
  expect(read("bo", "index.html")).toMatch(
    /Lost to ada.*match-\d\.html.*<td>ada<\/td><td>0<\/td><td>0<\/td><td>2</s,
  );
  expect(read("bo", "match-1.html")).toContain("bo-secret");
  expect(read("bo", "index.html")).not.toMatch(/<b>|<i>/);
  expect((await run(cwd, ["report", "r", "--feedback", "class"])).stderr).toContain("class exists already");
});
