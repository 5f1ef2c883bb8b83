import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkConformance } from "@arena/game";
import { expect, test } from "vitest";
import { json, run } from "../apps/tournament/test/tournament-command";
import goofspiel from "../examples/goofspiel";
import { folderWith } from "./support/folders";

test("the third game keeps the game contract", () => {
  expect(checkConformance(goofspiel, { randomAction: (view, random) => random.pick(view.myCards) })).toEqual(
    [],
  );
});

test("the third game plays, rates, verifies and shows, from a folder with nothing installed", async () => {
  const cheat = 'export default { game: "goofspiel", createPlayer: () => ({ play: () => 13 }) };';
  const cwd = folderWith({ "game.ts": readFileSync("examples/goofspiel.ts"), "cheat.js": cheat });
  const tournament = (...flags) =>
    json(cwd, [
      "tournament",
      "game.ts",
      "matcher",
      "overbidder",
      "cheat.js",
      "--seed",
      "1",
      "--rounds",
      "2",
      ...flags,
    ]);
  const { standings, pairings } = await tournament("--out", "out");
  expect(standings.map(({ name, forfeits }) => [name, forfeits])).toEqual([
    ["overbidder", 0],
    ["matcher", 0],
    ["cheat", 4],
  ]);
  expect(standings[0].rating.elo).toBeGreaterThan(standings[1].rating.elo);
  // Bidding one more takes the prizes 1 to 12, and gives up 13.
  expect(pairings.find(({ a }) => a === "matcher").margin).toBe(13 - 78);
  expect((await tournament("--out", "apart", "--isolation", "process")).standings).toEqual(standings);

  await json(cwd, ["match", "./game.ts", "random", "matcher", "--replay", "match.json"]);
  expect((await json(cwd, ["verify", "match.json", "--game", "game.ts"])).ok).toBe(true);
  const { page } = await json(cwd, ["view", "match.json", "--game", "game.ts", "--out", "match.html"]);
  expect(page).toBe(join(cwd, "match.html"));
});

test.each([
  ["state.prizes.shift() ?? 0", "state.missing.shift()", /the game threw TypeError.*at game\.ts:\d+/],
  ["=> state.scores[seat]", "=> undefined", /must give numbers as scores/],
])("a game with %s broken is blamed, and no bot is", async (sound, broken, message) => {
  const cwd = folderWith({ "game.ts": readFileSync("examples/goofspiel.ts", "utf8").replace(sound, broken) });
  const { status, stderr } = await run(cwd, ["match", "game.ts", "random", "random"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
