import { execFileSync } from "node:child_process";
import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { InputError } from "@arena/game";
import { runTournament } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { bareCpp, barePython, play, SHORT, typescriptBot, withEnv } from "./support";

const TWO = typescriptBot("return 2;");
const names = async (files, bots) => (await play(files, { bots })).players.map(({ name }) => name);
const firstMove = async (files, options) => (await play(files, options)).players[0].actions[0];

async function tournament(files, entries, options) {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const result = await runTournament({
    game: boulders,
    cwd: folderWith(files),
    entries,
    rounds: 1,
    settings: SHORT,
    onNotice,
    ...options,
  });
  return { ...result, notices: notices.join("\n"), names: result.standings.map(({ name }) => name).sort() };
}

describe("a broken entry", () => {
  const files = {
    "syntax.ts": "export default class {\n  play( {\n",
    "nameless.ts": TWO.replace("export default class", "export class Mine"),
    "painter.ts": TWO.replaceAll("BouldersBot", "ToonSplatBot"),
    "thrower.ts": typescriptBot("return 1;", 'throw new Error("at the top");'),
    "importer.ts": typescriptBot("return other;", 'import { other } from "left-pad";'),
    "notes.txt": "hello",
    "good.ts": TWO,
  };
  const causes = {
    "missing.ts": "no such file",
    "syntax.ts": "syntax.ts:3:1: ",
    "nameless.ts": "no default export",
    "painter.ts": "a bot for toonsplat, not for boulders",
    "thrower.ts": "Error: at the top (at thrower.ts:1)",
    "importer.ts": 'Could not resolve "left-pad"',
    "notes.txt": "neither a .ts",
    champoin: "Did you mean champion?",
    "god.ts": "Did you mean good.ts?",
    "cmd:no-such-program 1": "there is no such program",
    "good.ts@depth=1": 'declares no parameter "depth"',
  };
  const entries = [...Object.keys(causes), "good.ts", "random"];

  test("is refused before any match, with every other and their causes", async () => {
    let matches = 0;
    const error = await tournament(files, entries, { onMatch: () => matches++ }).catch((thrown) => thrown);
    expect([error instanceof InputError, matches]).toEqual([true, 0]);
    for (const cause of Object.values(causes)) expect(error.message).toContain(cause);
    expect(error.code).toBe("broken-entries");
  });

  test("can be skipped, and is then listed", async () => {
    const result = await tournament(files, entries, { skipBroken: true });
    expect(result.names).toEqual(["good", "random"]);
    expect(result.skipped).toHaveLength(Object.keys(causes).length);
  });

  testWith("shell")("has no interpreter", async () => {
    const cwd = folderWith({ "odd.sh": "#!/no/such/shell\n" });
    await expect(play({ "odd.sh": "" }, { cwd })).rejects.toThrow('"/no/such/shell", which is not installed');
  });

  testWith("python", "compiler").each([
    ["bot.py", "def broken(:\n", /line 1.*SyntaxError/s],
    ["bot.py", "import boulders\nimport no_such_module\n", /No module named 'no_such_module'/],
    ["bot.py", "def play(view): return 1\n", /neither imports the kit/],
    ["bot.py", "from toonsplat import *\n", /a bot for toonsplat/],
    ["bot.cpp", "int main() { return missing; }\n", /does not compile.*bot\.cpp:1:.*missing/s],
    ["bot.cpp", '#include "toonsplat.h"\n', /a bot for toonsplat/],
  ])("%s holds %j", async (name, source, cause) => {
    await expect(play({ [name]: source })).rejects.toThrow(cause);
  });

  test("needs a compiler or Python that is missing, and is told what to install", async () => {
    await withEnv({ PATH: folderWith(), CXX: "", PYTHON: "" }, async () => {
      await expect(play({ "bot.cpp": bareCpp("") })).rejects.toThrow("Install g++ or clang++");
      await expect(play({ "bot.py": barePython("pass") })).rejects.toThrow("Install Python");
    });
  });

  test("is past a limit", async () => {
    const cwd = folderWith({ "big.ts": "", "heavy/bot.ts": TWO, "heavy/weights.bin": "" });
    truncateSync(join(cwd, "big.ts"), 9 * 2 ** 20);
    truncateSync(join(cwd, "heavy/weights.bin"), 65 * 2 ** 20);
    await expect(play({ "big.ts": "" }, { cwd })).rejects.toThrow("has 9 MB, and the limit is 8 MB");
    await expect(play({ heavy: "" }, { cwd })).rejects.toThrow("the limit is 64 MB");
    await expect(tournament({}, new Array(501).fill("random"))).rejects.toThrow("limit of 500 bots");
  });
});

describe("names", () => {
  test.each([
    [
      ["a/bot.ts", "b/bot.ts"],
      ["a/bot", "b/bot"],
    ],
    [
      ["a/bot.ts", "a/bot.js"],
      ["bot.ts", "bot.js"],
    ],
    [
      ["random", "random.ts"],
      ["random", "random.ts"],
    ],
    [
      ['my bots/v 2/Бот, "🦆".ts'.replaceAll('"', "'"), "Ада=random"],
      ["Бот, '🦆'", "Ада"],
    ],
    [
      ["a=b.ts", "x@y=1.ts"],
      ["a=b", "x@y=1"],
    ],
  ])("%j are called %j, in either order", async (bots, expected) => {
    const files = Object.fromEntries(bots.filter((bot) => /\.[jt]s$/.test(bot)).map((bot) => [bot, TWO]));
    expect(await names(files, bots)).toEqual(expected);
    expect(await names(files, bots.toReversed())).toEqual(expected.toReversed());
  });

  test("a bot can meet itself, also with other parameters", async () => {
    const files = { "bot.ts": typescriptBot('return this.at; } at = this.param("at", 1, 1, 9); other() {') };
    expect(await names(files, ["bot.ts", "bot.ts"])).toEqual(["bot", "bot#2"]);
    const { players } = await play(files, { bots: ["bot.ts@at=4", "bot.ts"] });
    expect(players.map(({ name, actions }) => [name, actions[0]])).toEqual([
      ["bot@at=4", 4],
      ["bot", 1],
    ]);
    await expect(play(files, { bots: ["bot.ts@at=10", "bot.ts"] })).rejects.toThrow("from 1 to 9, got 10");
    await expect(play(files, { bots: ["x=bot.ts", "x=random"] })).rejects.toThrow('both named "x"');
  });
});

test("a messy folder yields its bots, and what was passed over is listed", async () => {
  const clutter = [
    ".DS_Store",
    "__MACOSX/._ada.ts",
    "README.md",
    "node_modules/x/index.js",
    "grader.cpp",
    "boulders.py",
    "ada.test.ts",
    "late.zip",
    "empty/notes.txt",
  ];
  const files = {
    "ada.ts": typescriptBot("return TWO;", 'import { TWO } from "./shared";'),
    "shared.ts": "export const TWO = 2;",
    "Bob.JS": TWO,
    "cy/bot.ts": TWO,
    "cy/old.ts": "not even TypeScript",
    "dee/dee-final/whatever.ts": TWO,
    "eve/src/main.ts": TWO,
    ...Object.fromEntries(clutter.map((name) => [name, "clutter"])),
  };
  const result = await tournament(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`entries/${name}`, text])),
    ["entries"],
  );
  expect(result.names).toEqual(["Bob", "ada", "cy", "dee", "eve"]);
  for (const name of [...clutter, "shared.ts (a part of ada.ts)"])
    expect(result.notices).toContain(name.split("/")[0]);
  expect(result.notices).toContain("your user's rights.");
});

test("a bot may import its own files, JSON and npm packages, and always gets the official SDK", async () => {
  const top = 'import { one } from "../lib/one.js"; import data from "./data.json"; import two from "two";';
  const files = {
    "bots/bot.ts": typescriptBot("return one + data.four + two;", top),
    "bots/data.json": '{"four": 4}',
    "lib/one.ts": "export const one: number = 1;",
    "node_modules/two/index.js": "module.exports = 2;",
    "node_modules/@arena/bot-sdk/index.js": 'throw new Error("tampered");',
  };
  expect(await firstMove(files)).toBe(7);
});

// A loose bot's neighbours are linked, which Windows does not let every user do.
test.skipIf(process.platform === "win32")(
  "a folder's bot reads its own files, and a loose one those beside it",
  async () => {
    const reading = (path) =>
      typescriptBot(
        `return Number(readFileSync(${path}, "utf8"));`,
        'import { readFileSync } from "node:fs";',
      );
    const files = {
      "own/bot.ts": reading('"move.txt"'),
      "own/move.txt": "5",
      "loose.ts": reading('new URL("six.txt", import.meta.url)'),
      "six.txt": "6",
    };
    const { players } = await play(files, { bots: ["own", "loose.ts"] });
    expect(players.map(({ actions }) => actions[0])).toEqual([5, 6]);
  },
);

testWith("python", "compiler").each([
  ["bot.ts", TWO],
  ["Bot.PY", barePython("pass")],
  ["Bot.CPP", bareCpp("")],
])("%s is the same bot however it was saved", async (name, source) => {
  const windows = `\uFEFF${source.replaceAll("\n", "\r\n")}`;
  const players = [];
  for (const content of [source, windows, Buffer.from(windows, "utf16le")])
    players.push((await play({ [name]: content })).players[0]);
  for (const { fault, hash } of players) expect([fault, hash]).toEqual([null, players[0].hash]);
});

testWith("python", "compiler")(
  "a loose source owns its local imports: they are used, and they change its hash",
  async () => {
    const files = (move) => ({
      "bot.py": barePython("print(choice.MOVE, flush=True); continue", "from lib import choice"),
      "lib/choice.py": `MOVE = ${move}`,
      "bot.cpp": bareCpp('printf("%d\\n", choose()); fflush(stdout); continue;', '#include "lib/choose.h"'),
      "lib/choose.h": "int choose();",
      "lib/choose.cpp": `int choose() { return ${move}; }`,
    });
    const [five, six] = [
      (await play(files(5), { bots: ["bot.py", "bot.cpp"] })).players,
      (await play(files(6), { bots: ["bot.py", "bot.cpp"] })).players,
    ];
    expect([...five, ...six].map(({ actions }) => actions[0])).toEqual([5, 5, 6, 6]);
    expect(new Set([...five, ...six].map(({ hash }) => hash)).size).toBe(4);
  },
);

testWith("compiler", "shell")("CXX is honoured, and a source is compiled once for its content", async () => {
  const cwd = folderWith({ "bot.cpp": bareCpp("") });
  const cache = folderWith();
  const tally = folderWith();
  writeFileSync(
    join(cwd, "cxx"),
    `#!/bin/sh\ncase "$*" in *" -M") ;; *bot.cpp*) : > "${tally}/$$";; esac\nexec "${findProgram("compiler")}" "$@"\n`,
    { mode: 0o755 },
  );
  const compilations = () =>
    withEnv({ CXX: join(cwd, "cxx"), ARENA_CACHE: cache }, async () => {
      await play({ "bot.cpp": "" }, { cwd });
      return readdirSync(tally).length;
    });
  expect([await compilations(), await compilations()]).toEqual([1, 1]);
  writeFileSync(join(cwd, "bot.cpp"), bareCpp("(void)game;"));
  expect(await compilations()).toBe(2);
});

testWith("compiler")("the sparring bots play unchanged, as cmd: lines", async () => {
  const cwd = folderWith();
  execFileSync(findProgram("compiler"), [
    "-O1",
    "-std=c++17",
    "bench/sparring/toonsplat.cpp",
    "-o",
    join(cwd, "spar ring"),
  ]);
  const entries = ["patrol", "greedy", "assign", "shadow"].map((name) => `cmd:"./spar ring" ${name}`);
  const { standings } = await runTournament({ game: toonsplat, cwd, entries, rounds: 2, seed: 1 });
  expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0, 0]);
  expect(
    standings
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["spar ring assign", "spar ring shadow"]);
});

test("nothing that may be an entry is passed over in silence", async () => {
  const files = {
    "class/ada.ts": TWO,
    "class/Mo.kt": "",
    "class/notes.md": "",
    "class/ben/bot.ts": TWO,
    "class/ben/real.ts": TWO,
    "class/dan/plot.js": "console.log(1);",
    "class/dan/src/strategy.ts": TWO,
    "swallowed/bot.ts": TWO,
    "swallowed/eve/eve.ts": TWO,
  };
  const { names, passedOver, notices } = await tournament(files, ["class", "swallowed"]);
  expect(names).toEqual(["ada", "ben", "dan", "swallowed"]);
  const doubtful = passedOver.filter(({ mayBeEntry }) => mayBeEntry).map(({ entry }) => entry);
  expect(doubtful).toEqual([join("class/Mo.kt"), join("class/ben/real.ts"), join("swallowed/eve")]);
  expect(notices).toContain("its folder counts as one bot, whose main file is bot.ts");
});

test.runIf(process.platform === "linux")("a name that is not UTF-8 costs only that file", async () => {
  const cwd = folderWith({ "a.ts": TWO, "b.ts": TWO });
  writeFileSync(Buffer.concat([Buffer.from(cwd), Buffer.from("/Ren\xe9.js", "latin1")]), TWO);
  const { names, notices } = await tournament({}, ["."], { cwd });
  expect([names, notices]).toEqual([["a", "b"], expect.stringContaining("its name is not UTF-8")]);
});

test("a table of names takes any text, and only for entries", async () => {
  const files = { "class/a.ts": TWO, "class/b.ts": TWO };
  const { names } = await tournament(files, ["class"], { names: { "./class/a.ts": "E=mc2@x/y" } });
  expect(names).toEqual(["E=mc2@x/y", "b"]);
  await expect(tournament(files, ["class"], { names: { "class/c.ts": "Cy" } })).rejects.toThrow(
    'there is a name for "class/c.ts", which is not an entry',
  );
});
