import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { zipOf } from "../../../test/support/zips";
import { bot, json, QUICK, run } from "./tournament-command";

const python = (move, top = "") =>
  `from boulders import Bot, run\n${top}\nclass B(Bot):\n    def play(self, view):\n        return ${move}\nif __name__ == "__main__":\n    run(B)\n`;
const cpp = (move) => `#include "boulders.h"\nvoid init() {}\nint play(const State&) { return ${move}; }\n`;

testWith(
  "python",
  "compiler",
  "bubblewrap",
)("a class's downloads play in the sandbox, or are named with their cause", async () => {
  const cwd = folderWith({
    "moodle.zip": await zipOf({
      "Résub Mitter_1_assignsubmission_file_/bot.py": python(1),
      "Résub Mitter_1_assignsubmission_file_/bot (1).py": python(2),
      "Zip 学生_2_assignsubmission_file_/bot.zip": await zipOf({
        "b/bot.py": python(2),
        "__MACOSX/b/._bot.py": "",
      }),
      "Text Only_3_assignsubmission_onlinetext_/onlinetext.html": "<p>I sent it</p>",
      "Other Compiler_4_assignsubmission_file_/bot.cpp": cpp("only_on_my_laptop()"),
    }),
    "canvas/helped_LATE_5_9001_bot-1.py": python("helper.MOVE", "import helper"),
    "canvas/helped_LATE_5_9002_helper.py": "MOVE = 2",
    "canvas/helped_LATE_5_9003_judge.py": python(1),
    "canvas/forgetful_6_9004_bot.py": python(2, "import helper"),
    "google/bot - Named Student.py.txt": python(2),
    "github/boulders-data/src/bot.py": python("MOVE", "MOVE = int(open('data/w.txt').read())"),
    "github/boulders-data/data/w.txt": "2",
    "two.py": python(2),
  });
  const { status, stdout } = await run(cwd, [
    "import",
    "boulders",
    "moodle.zip",
    "canvas",
    "google",
    "github",
    "--out",
    "entries",
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Text Only +needs you +There is no bot, only onlinetext\.html/m);
  expect(stdout).toMatch(/^Other Compiler +needs you .*only_on_my_laptop/m);
  expect(stdout).toMatch(/^forgetful +needs you .*No module named 'helper'/m);
  expect(stdout).toContain("5 of 8 entrants are ready");

  // Every right file plays 2, so each draws with two.py.
  const flags = [
    "--format",
    "gauntlet",
    "--rounds",
    "1",
    "--isolation",
    "sandbox",
    "--skip-broken",
    "--jobs",
    "1",
    ...QUICK,
  ];
  const { standings } = await json(cwd, ["tournament", "boulders", "two.py", "entries", ...flags]);
  expect(Object.fromEntries(standings.map(({ name, draws }) => [name, draws]))).toEqual({
    two: 5,
    data: 1,
    helped: 1,
    "Named Student": 1,
    "Résub Mitter": 1,
    "Zip 学生": 1,
  });
});

test("check gives a table of a tournament's entries, under the file's conditions", async () => {
  const cwd = folderWith({
    "contest/final.toml":
      'game = "boulders"\nentries = ["class/*"]\nseed = "secret"\n[settings]\ngames = 10\npractice = true\n',
    "contest/class/ada.js": bot("2"),
    "contest/class/bo/bot.js": bot("this.slip()", 'slip() { throw new Error("bo slipped"); }'),
    "contest/class/cy.js": "export default class {",
    "contest/class/dee.rar": "",
    "contest/class/README.md": "",
  });
  const { status, stdout } = await run(cwd, ["check", "contest/final.toml"]);
  expect(status).toBe(1);
  expect(
    stdout
      .split("\n")
      .slice(0, 5)
      .map((line) => line.split(/ +/).join(" ")),
  ).toEqual([
    "Entrant build handshake play clock determinism",
    "ada ok ok ok ok ok",
    "bo ok ok FAIL skip skip",
    "cy FAIL skip skip skip skip",
    "dee FAIL skip skip skip skip",
  ]);
  expect(stdout).toContain("bo slipped");

  const folder = await run(cwd, [
    "check",
    "boulders",
    "contest/class",
    "--config",
    "contest/final.toml",
    "--json",
  ]);
  const { seed, entrants } = JSON.parse(folder.stdout);
  expect(seed).not.toBe("secret");
  expect(entrants.map(({ ok }) => ok)).toEqual([true, false, false, false]);
  expect(entrants[0].steps.find(({ name }) => name === "play").message).toContain("40 legal games");
});
