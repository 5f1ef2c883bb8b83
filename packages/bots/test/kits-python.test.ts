import { join } from "node:path";
import { describe, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import {
  testBouldersProbe,
  testOwnNames,
  testQuietTurns,
  testTerminal,
  testToonSplatProbe,
} from "./kits/contract";
import { boulders, drive, kit, probe, python, toonsplat } from "./kits/drive";

const test = testWith("python");

function botFrom(game, source) {
  return python(game, join(folderWith({ "bot.py": `from ${game} import *\n${source}\n` }), "bot.py"));
}

describe("the Boulders kit", () => {
  const bot = () => python("boulders", probe("boulders_probe.py"));
  testBouldersProbe(test, bot);
  testQuietTurns(test, bot);
  testTerminal(testWith("python", "shell"), bot);
});

describe("the ToonSplat kit", () => {
  testToonSplatProbe(test, () => python("toonsplat", probe("toonsplat_probe.py")));
  testOwnNames(test, () => python("toonsplat", probe("own_names.py")));
});

test.each([
  ["None", "None"],
  ["1.5", "1.5"],
  ["4.0", "4.0"],
  ["-1", "-1"],
  ["True", "True"],
  ["'2'", "'2'"],
  ["''", "''"],
  ["[1, 2]", "[1,2]"],
  ["float('nan')", "nan"],
  ["type('Odd', (), {'__repr__': lambda _: '\\n'})()", "Odd"],
  ["type('Whole', (), {'__index__': lambda _: 3})()", "3"],
])("the move %s reaches the runner as %s", (value, word) => {
  const bot = botFrom("boulders", `class Mine(Bot):\n  def play(self, view): return ${value}\nrun(Mine)`);
  expect(drive(bot, boulders().slice(0, 3))).toMatchObject({ answers: ["ready", word], status: 0 });
});

test.each([
  ["def tick(self, view): self.move(None, 1.5, 'a b', (1, 2))", /^move None 1.5 'ab' \(1,2\)$/],
  ["async def tick(self, view): pass", /^<coroutine/],
])("%s gives an answer that the runner can quote", (method, answer) => {
  const bot = botFrom("toonsplat", `class Mine(Bot):\n  ${method}\nrun(Mine)`);
  expect(drive(bot, toonsplat())).toMatchObject({ answers: { 1: expect.stringMatching(answer) }, status: 0 });
});

test("a traceback has the bot's frames and not the kit's, and ends with the bot's line", () => {
  const source = [
    "class Mine(Bot):",
    "    def play(self, view):",
    "        return self.choose([]) if view.game == 1 else 1",
    "    def choose(self, moves):",
    "        return self.random.pick(moves)",
    "run(Mine)",
  ];
  const { log, status } = drive(botFrom("boulders", source.join("\n")), boulders());
  // Newer Pythons underline the call.
  expect(log[1].split(/\r?\n/).filter((line) => !/^[\s~^]+$/.test(line))).toEqual([
    "Traceback (most recent call last):",
    '  File "bot.py", line 4, in play',
    "    return self.choose([]) if view.game == 1 else 1",
    '  File "bot.py", line 6, in choose',
    "    return self.random.pick(moves)",
    "IndexError: cannot pick from an empty list",
    "at bot.py:6: return self.random.pick(moves)",
  ]);
  expect(status).toBe(1);
});

test.each([
  ["class Mine(Bot):\n  def play(self, view): return 1", "Its last line should be run(YourBotClass)"],
  ["class Mine(Bot):\n  def Play(self, view): return 1\nrun(Mine)", "Mine needs a method play(self, view)"],
  ["class Mine(Bot):\n  def play(self, view): return 1\nrun(Mine())", "as in run(Mine) with no ()"],
  ["import no_such_module", "No module named 'no_such_module'\nat bot.py:2: import no_such_module"],
])("a bot that cannot play fails when it is only greeted: %j", (source, advice) => {
  const { stderr, status } = drive(botFrom("boulders", source), ["arena 1 boulders"]);
  expect(stderr).toContain(advice);
  expect(status).not.toBe(0);
});

test("a unit test can import a bot, and keeps its own input and output", () => {
  const script = "import starter as s; v = s.View(); v.stake = 5; print(s.Starter().play(v), input())";
  expect(drive(python("boulders", "-c", script), ["mine"])).toMatchObject({
    answers: ["0 mine"],
    stderr: "",
  });
});

test("a bot that is started as a module plays too", () => {
  const { answers } = drive(python("boulders", kit("boulders", "python", "starter.py")), boulders());
  expect(answers).toHaveLength(4);
  expect(drive(python("boulders", "-m", "starter"), boulders()).answers).toEqual(answers);
});
