import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament, snapshotBot } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { sharedSession } from "./shared-session";
import { SHORT, typescriptBot } from "./support";

const TWO = typescriptBot("return 2;");
const withFiles = (body) => typescriptBot(body, 'import * as fs from "node:fs";');
const cppBot = (top, move) => `${top}\nvoid init() {}\nint play(const State&) { return ${move}; }\n`;
const inside = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

const { seat } = sharedSession();

/** The first move of a project. */
async function firstMove(files) {
  const { fault, actions } = await seat(inside("project", files));
  return fault?.message ?? actions[0];
}

async function tournament(files, entries) {
  const notices = [];
  const options = {
    cwd: folderWith(files),
    entries,
    rounds: 1,
    jobs: 1,
    settings: SHORT,
    adviceFor: (code) => `[${code}]`,
  };
  const result = await runTournament({ game: boulders, ...options, onNotice: (text) => notices.push(text) });
  const doubtful = result.passedOver.filter(({ mayBeEntry }) => mayBeEntry).map(({ entry }) => entry);
  return { names: result.standings.map(({ name }) => name).sort(), doubtful, notices: notices.join("\n") };
}

describe("a bot in src/", () => {
  const files = { "data/w.txt": "5", "top.txt": "6", "src/own.txt": "7", "own.txt": "8", "README.md": "" };
  test.each([
    ['fs.readFileSync("data/w.txt")', 5],
    ['fs.readFileSync(["data", "w.txt"].join("/"))', 5],
    ['fs.readFileSync("../data/w.txt")', 5],
    ['fs.readFileSync("./top.txt")', 6],
    ['fs.readFileSync("own.txt")', 7],
    ['fs.readFileSync("src/own.txt")', 7],
    ['fs.readFileSync("Data\\\\W.txt")', 5],
    ['fs.readFileSync("DATA/W.TXT")', 5],
    ['fs.readdirSync(".").filter((name) => /txt|md/.test(name)).length', 1],
  ])("finds %s", async (expression, move) => {
    expect(await firstMove({ ...files, "src/bot.ts": withFiles(`return Number(${expression});`) })).toBe(
      move,
    );
  });

  test("is named after its project, also where a folder could hold many bots", async () => {
    const project = inside("mine", { ...files, "src/bot.ts": TWO, "tests/run.ts": "" });
    expect((await tournament(project, ["mine", "random"])).names).toEqual(["mine", "random"]);
  });
});

test("an empty folder is kept, and changes the hash only of a bot that names it", async () => {
  const writer = withFiles('fs.writeFileSync("data/n", "4"); return Number(fs.readFileSync("data/n"));');
  expect(await firstMove({ "src/bot.ts": writer, "data/.gitkeep": "" })).toBe(4);
  const cwd = folderWith({ "writer/bot.ts": writer, "other/bot.ts": TWO });
  const changes = async (bot) => {
    const before = await snapshotBot({ game: boulders, cwd, bot });
    mkdirSync(join(cwd, bot, "data"));
    return before.hash !== (await snapshotBot({ game: boulders, cwd, bot })).hash;
  };
  expect([await changes("writer"), await changes("other")]).toEqual([true, false]);
});

test.each([
  [{ "mine.py": "import boulders", "any-name/pyvenv.cfg": "", "any-name/lib/big.py": "" }, "mine.py"],
  [{ "mine.py": "import boulders", "pyvenv.cfg": "" }, "mine.py"],
  [
    { "A.sln": "", "A/A.vcxproj": "", "A/A.cpp": "", "x64/Debug/A.exe": "MZ", "A/x64/Debug/A.obj": "" },
    "A/A.cpp",
  ],
  [{ "code/a.cpp": "int main() {}", "build/a": "#!/bin/sh", "build/CMakeFiles/id.cpp": "" }, "code/a.cpp"],
])("the main file of %j is %s", async (files, main) => {
  const snapshot = await snapshotBot({ game: boulders, cwd: folderWith(inside("p", files)), bot: "p" });
  expect(snapshot.main).toBe(main);
  expect(Object.keys(snapshot.files).filter((path) => /any-name|x64/.test(path))).toEqual([]);
});

testWith("compiler").each([
  [
    "include/ and src/, and a source without a header, but not an older version",
    {
      "src/main.cpp": cppBot(
        '#include "../Boulders.h"\n#include "pick.h"\n#include <lib/more.h>',
        "pick() + MORE",
      ),
      "src/old.cpp": cppBot('#include "boulders.h"', "1"),
      "src/choices.cpp": '#include "..\\Include\\Pick.h"\nint pick() { return 2; }',
      "include/pick.h": "int pick();",
      "include/lib/more.h": "const int MORE = 3;",
    },
    5,
  ],
  [
    "a source that it does not need, and that does not compile",
    { "bot.cpp": cppBot("#include <BOULDERS.H>", "4"), "notes.cpp": "to do" },
    4,
  ],
])("a C++ project may have %s", async (_, files, move) => {
  expect(await firstMove(files)).toBe(move);
});

test("whatever may be another version of a bot is named", async () => {
  const others = ["bot-final.zip", "bot.py.txt", "src/bot.rar", "strategy.ipynb"];
  const files = {
    ...Object.fromEntries([...others, "weights.zip", "build.sh", "notes.txt"].map((name) => [name, ""])),
    "src/bot.ts": TWO,
    "plot.py": 'open("weights.zip")',
  };
  const { doubtful } = await tournament(inside("ada", files), ["ada=ada", "random"]);
  expect(doubtful.sort()).toEqual(others.map((name) => join("ada", name)));
});

test("a class's loose copies count as one bot, with advice, and a pattern makes them many", async () => {
  const files = inside("class (1)", { "bot.ts": TWO, "bot(1).ts": TWO, "judge.py": "", "cy/bot.ts": TWO });
  const asFolder = await tournament(files, ["class (1)", "random"]);
  expect([asFolder.doubtful.length, asFolder.notices]).toEqual([
    2,
    expect.stringContaining("[untidy-entries]"),
  ]);
  expect((await tournament(files, ["class (1)/*"])).names).toEqual(["bot", "bot(1)", "cy"]);
  expect((await tournament(files, ["*/bot*.t?"])).names).toEqual(["bot", "bot(1)"]);
  await expect(tournament(files, ["class/*", "random"])).rejects.toThrow("no file or folder matches");
});

testWith("bubblewrap")(
  "in the sandbox a bot reads its data and adds files, which the next match does not find",
  async () => {
    const body =
      'if (view.game === 0) for (const path of ["log.txt", "../data/n"]) fs.writeFileSync(path, "", { flag: "wx" });';
    const cwd = folderWith(
      inside("p", {
        "src/bot.ts": withFiles(`${body} return Number(fs.readFileSync("data/move"));`),
        "data/move": "2",
      }),
    );
    const options = { game: boulders, settings: SHORT, cwd, isolation: "sandbox", rounds: 2, jobs: 1 };
    const { standings } = await runTournament({ ...options, entries: ["p", "constant"] });
    expect(standings[0]).toMatchObject({ name: "p", wins: 2 });
  },
);
