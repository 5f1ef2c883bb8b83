import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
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
