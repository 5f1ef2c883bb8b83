import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { succeed } from "./kits/command";
import { json, run } from "./tournament-command";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");

test("a new game passes its tests, every step of its check, and an editor's type check beside a bot", async () => {
  const cwd = folderWith({});
  const { written } = await json(cwd, ["new-game", "gem-race"]);
  expect(written.slice(0, 3)).toEqual(["gem-race.ts", "gem-race.md", "gem-race.test.ts"]);
  expect(readFileSync(join(cwd, "gem-race.md"), "utf8")).toMatch(/^# Gem race\n/);
  expect(await run(cwd, ["test"])).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 3") });
  const { steps } = await json(cwd, ["check", "gem-race.ts", "--seed", "1"]);
  expect(steps.filter(({ status }) => status !== "pass")).toEqual([]);

  expect((await json(cwd, ["new", "gem-race.ts", "mine.ts"])).kept).toEqual([]);
  const test = `import { playMatch } from "@arena/bot-sdk";
    import game from "./gem-race";
    import Mine from "./mine";
    playMatch(Mine, game.bot(), { game });
    // @ts-expect-error: the types are real ones, and not any.
    game.bot(() => "sideways");`;
  writeFileSync(join(cwd, "mine.test.ts"), test);
  succeed(cwd, process.execPath, TSC);
});

test.each([
  ["Gem Race", "Start with a letter from a to z"],
  ["2048", "Start with a letter from a to z"],
  ["boulders", "that is a built-in game"],
  ["starter", "the starter bot in every kit"],
  ["nul", "Windows allows no file of that name"],
  ["notes", "notes.md exists already, so nothing was written"],
])("the name %s is refused", async (name, reason) => {
  const cwd = folderWith({ "notes.md": "mine" });
  expect(await run(cwd, ["new-game", name])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(readdirSync(cwd)).toEqual(["notes.md"]);
});

test("a game that fails its check ends with status 1", async () => {
  const cwd = folderWith({ "empty.ts": "export {};" });
  expect(await run(cwd, ["check", "empty.ts"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +load .*export default defineGame.*empty\.ts is not ready/s),
  });
});

test("after a game has changed, a stale kit and an old replay say what to do", async () => {
  const cwd = folderWith({});
  await json(cwd, ["new-game", "gem-race"]);
  await json(cwd, ["new", "gem-race.ts", "bots/first.py"]);
  await json(cwd, ["match", "gem-race.ts", "greedy", "random", "--seed", "1", "--replay", "old.json"]);
  const source = readFileSync(join(cwd, "gem-race.ts"), "utf8");
  writeFileSync(join(cwd, "gem-race.ts"), source.replace("+= 1", "+= 2").replace('.describe("', "$&New. "));

  const kit = join("bots", "gem_race.py");
  expect((await run(cwd, ["new", "gem-race.ts", "bots/second.py"])).stdout).toContain(
    `To bring the kit up to date, delete ${kit} and run arena new again`,
  );
  rmSync(join(cwd, kit));
  expect((await json(cwd, ["new", "gem-race.ts", "bots/third.py"])).written).toContain(kit);

  const replay = ["old.json", "--game", "gem-race.ts"];
  const advice = "Has gem-race.ts changed since then?";
  expect((await run(cwd, ["view", ...replay, "--out", "old.html"])).stderr).toContain(advice);
  expect((await run(cwd, ["verify", ...replay])).stdout).toContain(advice);
});

test("a kit that is given as the game is called a kit", async () => {
  const cwd = folderWith({});
  await json(cwd, ["new-game", "gem-race"]);
  await json(cwd, ["new", "gem-race.ts", "bots/mine.ts"]);
  expect(await run(join(cwd, "bots"), ["match", "gem-race.ts", "mine.ts", "random"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(
      `"gem-race.ts" is a game's kit for bots, and has no rules. Give the file`,
    ),
  });
});

testWith("python")("a Python bot's illegal move is told in Python's words", async () => {
  const cwd = folderWith({
    "pick.ts": `import { defineGame, z } from "@arena/game/define";
      export default defineGame({ name: "pick", rulesVersion: 1, view: z.object({ day: z.int() }), action: z.object({ plot: z.int() }),
        start: () => ({}), toMove: () => [0], see: () => ({ day: 1 }), legalActions: () => [{ plot: 1 }], play() {}, winner: () => null });`,
    "mine.py": "from pick import *\nclass Mine(Bot):\n    def play(self, view): return Action(2)\nrun(Mine)",
  });
  expect((await run(cwd, ["match", "pick.ts", "mine.py", "random"])).stdout).toContain(
    "(illegal): play() returned Action(plot=2), but the legal actions are Action(plot=1).",
  );
});
