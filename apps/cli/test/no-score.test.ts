import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { run } from "./tournament-command";

const GAME = join(import.meta.dirname, "../../../examples/four-in-a-row.ts");
const SCORES = /score|margin|\b0 to 0\b/i;

test("a match of a game with no score prints only who won", async () => {
  const { stdout } = await run(folderWith({}), ["match", GAME, "random", "careful", "--seed", "1"]);
  expect(stdout).toMatch(/^careful wins\.\n.*Four in a row, \d+ turns/s);
  expect(stdout).not.toMatch(SCORES);
});

test("its tournament has no score or margin in the terminal, the CSV files or the feedback", async () => {
  const cwd = folderWith({});
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const { stdout } = await run(cwd, [
    "tournament",
    GAME,
    "random",
    "careful",
    "--rounds",
    "2",
    "--jobs",
    "1",
    "--out",
    "r",
  ]);
  await run(cwd, ["report", "r", "--feedback", "private"]);
  for (const text of [stdout, read("private/random/index.html").split("<main>")[1]]) {
    expect(text).toContain("Four in a row");
    expect(text).not.toMatch(SCORES);
  }
  for (const [file, column] of [
    ["standings.csv", "margin"],
    ["matches.csv", "score_0"],
    ["matches.csv", "score_1"],
  ]) {
    const [header, first] = read(`r/${file}`)
      .split("\r\n")
      .map((line) => line.split(","));
    expect(first[header.indexOf(column)]).toBe("");
  }
});
