// What format version 1 stored, and bots written for the first release. Every later release must pass this unchanged.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { bouldersRules } from "@arena/boulders-core";
import { verifyReplay } from "@arena/game";
import { readReplay, readResults, rerunBot } from "@arena/runner";
import { restoreMatch, toonsplatRules } from "@arena/toonsplat-core";
import { describe, expect, test } from "vitest";
import { json } from "../apps/cli/test/tournament-command";
import { folderWith } from "./support/folders";
import { testWith } from "./support/programs";

const V1 = resolve("test/fixtures/v1");
const text = (...path) => readFileSync(resolve(V1, ...path), "utf8");

describe.each([
  ["boulders", boulders, bouldersRules],
  ["toonsplat", toonsplat, toonsplatRules],
])("a %s replay", (name, game, rules) => {
  const path = join(V1, `${name}.json`);

  test("opens whole, verifies, and makes a page", async () => {
    const { version, ...stored } = JSON.parse(text(path));
    expect([version, readReplay(path)]).toMatchObject([1, stored]);
    expect(verifyReplay(rules, readReplay(path))).toEqual([]);
    const { page } = await json(folderWith(), ["view", path, "--out", "page.html"]);
    expect(text(page)).toMatch(/^<!doctype html>/i);
  });

  testWith("compiler", "python").each(["ts", "cpp", "py"])(
    "is played again by its bot in .%s",
    async (ending) => {
      const replay = readReplay(path);
      const result = await rerunBot({ game, replay, seat: 1, bot: join(V1, `bots/twin-${name}.${ending}`) });
      expect(result).toEqual({ turns: replay.turns, difference: null, fault: null });
    },
  );
});

test("a saved match goes on", () => {
  const match = restoreMatch(text("saved-match.json"));
  match.play([], []);
  expect([match.view(0).mine[0], match.scores]).toEqual([{ x: 2, y: 0 }, [3, 2]]);
});

test("a results folder opens whole, and gives its tables and a site again", async () => {
  const folder = folderWith();
  cpSync(join(V1, "results"), folder, { recursive: true });
  const stored = JSON.parse(text("results.json"));
  const { result, matches } = await readResults(folder);
  expect(result).toMatchObject(stored);

  const records = [...matches];
  expect(records).toHaveLength(stored.matches.total);
  const withReplays = records.filter(({ replay }) => replay);
  expect(withReplays).toHaveLength(19);
  for (const { replay, scores, winner, seed } of withReplays) {
    const opened = readReplay(join(folder, replay));
    expect(opened).toMatchObject({ seed, winner, players: scores.map((score) => ({ score })) });
    expect(verifyReplay(bouldersRules, opened)).toEqual([]);
  }

  for (const table of ["standings.csv", "matches.csv"]) rmSync(join(folder, table));
  await json(folder, ["report", "."]);
  expect(text(folder, "index.html")).toMatch(/^<!doctype html>/i);
  for (const table of ["standings.csv", "matches.csv"]) {
    // Later releases may add columns at the end.
    const [then, now] = [text("results", table), text(folder, table)].map((csv) => csv.split("\r\n"));
    expect(now.map((line, row) => line.slice(0, then[row]?.length))).toEqual(then);
  }
});
