import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { InputError } from "@arena/game";
import { runTournament, snapshotBot } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { checkRunOptions } from "../src/commands/run/options";
import { findBots } from "../src/entries/find";
import { withNames } from "../src/entries/names";
import { sharedSession } from "./shared-session";
import { bareCpp, barePython, play, SHORT, typescriptBot, withEnv } from "./support";

const TWO = typescriptBot("return 2;");
const { seat } = sharedSession({ load: true });
const snapshotOf = (bot, cwd) => snapshotBot({ game: boulders, cwd, bot });

async function names(files, entries) {
  const context = await checkRunOptions({ game: boulders, cwd: folderWith(files) });
  return withNames((await findBots(context, [{ entries }])).bots, context.cwd).map(({ name }) => name);
}

async function tournament(files, entries, options) {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const result = await runTournament({
    game: boulders,
    cwd: folderWith(files),
    entries,
    rounds: 1,
    jobs: 1,
    settings: SHORT,
    isolation: "context",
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

  testWith("python", "compiler").each([
    ["bot.py", "def broken(:\n", /line 1.*SyntaxError/s],
    ["bot.py", "import boulders\nimport no_such_module\n", /No module named 'no_such_module'/],
    ["bot.py", "def play(view): return 1\n", /neither imports the kit/],
    ["bot.py", "from toonsplat import *\n", /a bot for toonsplat/],
    ["bot.cpp", "int main() { return missing; }\n", /does not compile.*bot\.cpp:1:.*missing/s],
    ["bot.cpp", '#include "toonsplat.h"\n', /a bot for toonsplat/],
  ])("%s holds %j", async (name, source, cause) => {
    await expect(seat({ [name]: source })).rejects.toThrow(cause);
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
    await expect(snapshotOf("big.ts", cwd)).rejects.toThrow("has 9 MB, and the limit is 8 MB");
    await expect(snapshotOf("heavy", cwd)).rejects.toThrow("the limit is 64 MB");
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
    await expect(names(files, ["x=bot.ts", "x=random"])).rejects.toThrow('both named "x"');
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
  expect(result.notices).toContain("with your user's rights");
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
  expect((await play(files)).players[0].actions[0]).toBe(7);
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
  const { fault, hash } = await seat({ [name]: Buffer.from(windows, "utf16le") });
  expect(fault).toBeNull();
  for (const content of [source, windows])
    expect((await snapshotOf(name, folderWith({ [name]: content }))).hash).toBe(hash);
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
    const seats = async (move) => {
      const all = files(move);
      return [await seat(all), await seat({ "bot.cpp": "", ...all })];
    };
    const [five, six] = [await seats(5), await seats(6)];
    expect([...five, ...six].map(({ actions }) => actions[0])).toEqual([5, 5, 6, 6]);
    expect(new Set([...five, ...six].map(({ hash }) => hash)).size).toBe(4);
  },
);

testWith("shell")("cmd: lines get their arguments, and are named by them", async () => {
  const script = "#!/bin/sh\nread a; read b; echo ready; while read c; do echo $1; done\n";
  const { standings } = await tournament({ "spar ring": script }, [
    'cmd:"./spar ring" 1',
    'cmd:"./spar ring" 2',
  ]);
  expect(standings).toMatchObject([
    { name: "spar ring 2", wins: 1, forfeits: 0 },
    { name: "spar ring 1", losses: 1, forfeits: 0 },
  ]);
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
