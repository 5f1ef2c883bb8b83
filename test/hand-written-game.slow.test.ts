import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkConformance } from "@arena/game";
import { expect, test } from "vitest";
import { json, run } from "../apps/cli/test/tournament-command";
import { folderWith } from "./support/folders";
import goofspiel from "./support/goofspiel/goofspiel";
import { testWith } from "./support/programs";

test("a hand-written game keeps the game contract", () => {
  expect(checkConformance(goofspiel, { randomAction: (view, random) => random.pick(view.myCards) })).toEqual(
    [],
  );
});

test("a hand-written game plays, rates and verifies, from a folder with nothing installed", async () => {
  const cheat = 'export default { game: "goofspiel", createPlayer: () => ({ play: () => 13 }) };';
  const cwd = folderWith({
    "game.ts": readFileSync("test/support/goofspiel/goofspiel.ts"),
    "cheat.js": cheat,
  });
  const flags = ["--seed", "1", "--rounds", "2", "--jobs", "1"];
  const { standings, pairings } = await json(cwd, [
    "tournament",
    "game.ts",
    "matcher",
    "overbidder",
    "cheat.js",
    ...flags,
  ]);
  expect(standings.map(({ name, forfeits }) => [name, forfeits])).toEqual([
    ["overbidder", 0],
    ["matcher", 0],
    ["cheat", 4],
  ]);
  expect(standings[0].rating.elo).toBeGreaterThan(standings[1].rating.elo);
  // Bidding one more takes the prizes 1 to 12, and gives up 13.
  expect(pairings.find(({ a }) => a === "matcher").margin).toBe(13 - 78);

  await json(cwd, ["match", "./game.ts", "random", "matcher", "--replay", "match.json"]);
  expect((await json(cwd, ["verify", "match.json", "--game", "game.ts"])).ok).toBe(true);
});

/** The game and its kits in the folder `rules`, with nothing installed. */
function folderWithGame() {
  const cwd = folderWith({
    "rules/game.ts": readFileSync("test/support/goofspiel/goofspiel.ts"),
    "rules/kits/README.md": "Kits",
  });
  cpSync("test/support/goofspiel/kits", join(cwd, "rules/kits"), { recursive: true });
  return cwd;
}

test("its starter passes its own test and the check, follows the seed, and plays as one file", async () => {
  const cwd = folderWithGame();
  const { stdout } = await run(cwd, ["new", "rules/game.ts", "bots/mine.ts"]);
  expect(stdout).toContain("arena view match.json --game rules/game.ts");
  expect((await run(cwd, ["test", "bots/mine.test.ts"])).status).toBe(0);
  expect((await json(cwd, ["check", "rules/game.ts", "bots/mine.ts"])).ok).toBe(true);

  rmSync(join(cwd, "bots/goofspiel.ts"));
  const aims = async (...flags) => {
    await json(cwd, [
      "match",
      "rules/game.ts",
      "bots/mine.ts",
      "matcher",
      "--replay",
      "match.json",
      ...flags,
    ]);
    const [mine, matcher] = JSON.parse(readFileSync(join(cwd, "match.json"), "utf8")).players;
    return mine.drawings.map(({ text }, turn) => text.replace("aims at ", "") - matcher.actions[turn]);
  };
  const first = await aims("--seed", "1");
  expect(new Set(first)).toEqual(new Set([0, 1, 2]));
  expect(await aims("--seed", "1", "--isolation", "process")).toEqual(first);
  expect(await aims("--seed", "2")).not.toEqual(first);
});

testWith("python")("its Python starter plays, with the kit supplied", async () => {
  const cwd = folderWithGame();
  expect((await json(cwd, ["new", "rules/game.ts", "mine.py"])).written).toEqual(["mine.py", "goofspiel.py"]);
  rmSync(join(cwd, "goofspiel.py"));
  expect((await json(cwd, ["match", "rules/game.ts", "mine.py", "random"])).turns).toBe(13);
});

test("a picture can be a named export, and a game without kits says how to add them", async () => {
  const source = readFileSync("test/support/goofspiel/goofspiel.ts", "utf8")
    .replace("  drawPosition,\n", "")
    .replace("function drawPosition", "export $&")
    .replace("export const kits", "const kits");
  const cwd = folderWith({ "game.ts": source });
  await json(cwd, ["match", "game.ts", "random", "matcher", "--replay", "match.json"]);
  const { page } = await json(cwd, [
    "view",
    "match.json",
    "--game",
    "game.ts",
    "--out",
    "m.html",
    "--no-spoilers",
  ]);
  expect(page).toBe(join(cwd, "m.html"));
  expect(readFileSync(page, "utf8")).toMatch(/"All the prizes are gone\.".*"spoilers":false/);
  expect((await run(cwd, ["new", "game.ts", "mine.ts"])).stderr).toContain("export const kits");
});

test.each([
  ["state.prizes.shift() ?? 0", "state.missing.shift()", /the game threw TypeError.*at game\.ts:\d+/],
  ["=> state.scores[seat]", "=> undefined", /must give numbers as scores/],
])("a game with %s broken is blamed, and no bot is", async (sound, broken, message) => {
  const cwd = folderWith({
    "game.ts": readFileSync("test/support/goofspiel/goofspiel.ts", "utf8").replace(sound, broken),
  });
  const { status, stderr } = await run(cwd, ["match", "game.ts", "random", "random"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
