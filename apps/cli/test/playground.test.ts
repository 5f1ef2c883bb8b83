import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { playgroundFolder } from "@arena/playground";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { arena, runIn, succeed } from "./kits/command";

const LAUNCHER = fileURLToPath(new URL("../bin/arena.cjs", import.meta.url));
const HANDOUT = fileURLToPath(new URL("../dist/handout.cjs", import.meta.url));

test("it writes every file, and gives the address to open", () => {
  const cwd = folderWith();
  const page = join(cwd, "my class #2", "index.html");
  expect(arena(cwd, "playground", "--out", "my class #2")).toContain(pathToFileURL(page).href);
  expect(readdirSync(join(page, ".."))).toEqual(readdirSync(playgroundFolder));
});

testWith("shell")("without --out, it opens the page in the user's browser", async () => {
  const cwd = folderWith({ browser: '#!/bin/sh\necho "$1" > opened\n' });
  const command = ["BROWSER=./browser", process.execPath, LAUNCHER, "playground", "--json"];
  const page = join(cwd, "arena-playground", "index.html");
  expect(JSON.parse(succeed(cwd, "env", ...command))).toEqual({ page, opened: true });
  await expect.poll(() => readFileSync(join(cwd, "opened"), "utf8")).toBe(`${page}\n`);
});

test("it replaces an earlier playground, but keeps that one's contest.js", () => {
  const cwd = folderWith();
  const { page } = JSON.parse(arena(cwd, "playground", "--out", "site", "--json"));
  const [app, contest] = ["app.js", "contest.js"].map((name) => join(page, "..", name));
  for (const path of [app, contest]) writeFileSync(path, "changed");
  arena(cwd, "playground", "--out", "site");
  expect([app, contest].map((path) => readFileSync(path, "utf8") === "changed")).toEqual([false, true]);
});

test("it overwrites nothing of the user's", () => {
  const cwd = folderWith({ "app.js": "mine" });
  expect(runIn(cwd, process.execPath, LAUNCHER, "playground", "--out", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("app.js exists, and is not the playground's"),
  });
  expect(readdirSync(cwd)).toEqual(["app.js"]);
});

test("it says why a game does not suit it, and writes nothing", () => {
  const cwd = folderWith();
  const game = fileURLToPath(new URL("../../../test/support/goofspiel/goofspiel.ts", import.meta.url));
  expect(runIn(cwd, process.execPath, LAUNCHER, "playground", game, "--out", "site")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("goofspiel was not made with defineGame"),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a handout leaves it out, and says so", () => {
  expect(readFileSync(HANDOUT, "utf8").includes("playground/python.js")).toBe(false);
  expect(runIn(folderWith(), process.execPath, HANDOUT, "playground")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leaves out the playground"),
  });
});
