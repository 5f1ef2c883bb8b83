import { resolve } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { createStarter, rerunBot, runMatch } from "@arena/runner";
import { describeLanguage, loadGame } from "@arena/runner/internal";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { assemble } from "../../wasm/test/support";
import { sharedSession } from "./shared-session";
import { barePython, logOf, play, typescriptBot } from "./support";
import { moduleBot, pythonBot, SEARCHERS } from "./wasm-bots";

const session = sharedSession({ isolation: "wasm", load: true, time: "0.5+0.01", memoryMb: 64 });

testWith("python").each([
  ["boulders", boulders, { games: 100, practice: true }],
  ["toonsplat", toonsplat, { ticks: 30 }],
  ...["four-in-a-row", "light-cycles", "briscola"].map((name) => [name, resolve(`examples/${name}.ts`), {}]),
])("the starters of %s play as they do natively", async (_, game, settings) => {
  const cwd = folderWith();
  const bots = ["first.ts", "second.py"];
  for (const file of bots) createStarter({ game: (await loadGame(game)).package, file, cwd });
  const [native, confined] = await Promise.all(
    ["process", "wasm"].map(async (isolation) => {
      const { players } = await runMatch({ game, cwd, settings, bots, seed: "1", isolation });
      return players.map(({ fault, score, opening, actions }) => ({ fault, score, opening, actions }));
    }),
  );
  expect(native.map(({ fault }) => fault)).toEqual([null, null]);
  expect(confined).toEqual(native);
});

test("the version of Python that authors are told is the one that their bots get", async () => {
  const telling = pythonBot("print('Python %d.%d' % sys.version_info[:2]); return 1", "import sys");
  const [{ players }] = await session(telling, typescriptBot("return 2;"));
  const [told] = (await describeLanguage("python", "wasm")).version.split(",");
  expect(logOf(players[0])).toContain(told);
});

describe("a bot loses only its own match", () => {
  const TIME = "it ran out of time: its clock allowed 0.51 s by then.";
  const MEMORY = "it seems to have run out of memory: the limit is 64 MB.";
  test.each([
    [
      "TypeScript that throws",
      typescriptBot("throw new RangeError('oh');"),
      "it threw RangeError: oh (at bot.ts:4)",
    ],
    ["TypeScript that loops", typescriptBot("for (;;);"), TIME],
    ["TypeScript in a pattern", typescriptBot("return +/(a+)+b/.test('a'.repeat(60));"), TIME],
    [
      "TypeScript that recurses",
      typescriptBot("return 1 + this.play(view);"),
      "stack size exceeded (at bot.ts:4)",
    ],
    [
      "TypeScript that fills its memory",
      typescriptBot("for (const all = []; ; ) all.push(new Uint8Array(1e6));"),
      MEMORY,
    ],
    ["TypeScript that floods its log", typescriptBot("for (;;) this.log('\\n'.repeat(1e5));"), TIME],
    ["TypeScript that exits", typescriptBot("process.exit(3);"), "it exited with status 3 before answering."],
    [
      "Python that raises",
      pythonBot("return 1 // 0"),
      "it raised ZeroDivisionError: division by zero (at bot.py:4).",
    ],
    ["Python in a built-in", pythonBot("return sum(range(2 ** 31 - 1))"), TIME],
    ["Python that sleeps", pythonBot("time.sleep(1000)", "import time"), TIME],
    ["Python that recurses", pythonBot("return self.play(view)"), "it raised RecursionError"],
    [
      "Python that recurses through C",
      pythonBot("return max(map(self.play, [view]))", "import sys; sys.setrecursionlimit(10 ** 8)"),
      /RecursionError|stack overflow/,
    ],
    ["Python that fills its memory", pythonBot("return [bytearray(10 ** 6) for _ in range(100)]"), MEMORY],
    ["Python that floods its log", pythonBot("while True: print('x' * 1000)"), TIME],
    [
      "Python that starts a thread",
      pythonBot("t.Thread(target=print).start()", "import threading as t"),
      "sandbox has no threads (at bot.py:4)",
    ],
    ["Python that never flushes", { "bot.py": barePython("print(1); continue") }, "flush its output"],
    ["Python that floods its answers", { "bot.py": barePython("while True: print(flush=True)") }, TIME],
    [
      "a module that recurses",
      moduleBot("(call $dive)", "(func $dive (call $dive))"),
      "stack overflow: its calls went too deep (in dive).",
    ],
    [
      "a module with a bad pointer",
      moduleBot("(drop (i32.load (i32.const -4)))"),
      "an index out of range or a bad pointer (in main).",
    ],
  ])("%s", async (_, bot, cause) => {
    const [{ players, winner }] = await session(bot, typescriptBot("return 2;"));
    expect(players[0].fault.message.replaceAll("$", "")).toMatch(cause);
    expect([players[0].fault.turn, players[1].fault, winner]).toEqual([0, null, 1]);
    expect(logOf(players[0]).length).toBeLessThan(200_000);
  });
});

test.each([
  [{ "bot.wasm": "\0asm and then nonsense" }, "it is not a valid WebAssembly module"],
  [
    pythonBot("return 1", "import numpy"),
    "it needs the library numpy, which WebAssembly's sandbox does not have",
  ],
  [pythonBot("import multiprocessing"), "threads or processes"],
  [pythonBot("threading.Thread(target=print).start()", "import threading"), "threads or processes"],
  [pythonBot("return (1"), "SyntaxError: '(' was never closed (at bot.py:4)"],
  [{ "Mine.java": "public class Mine { public static void main(String[] words) {} }" }, "cannot run Java"],
  [{ "bot.sh": "#!/bin/sh\necho ready" }, "cannot run a ready-made program or a script"],
  [
    typescriptBot("return 1;", 'require("node:worker_threads").isMainThread;'),
    "does not have the module node:worker_threads",
  ],
])("what cannot run is refused before any match: %#", async (bot, reason) => {
  await expect(session(bot)).rejects.toThrow(reason);
});

test("a module that needs more than the limit to start says so", async () => {
  const bot = { "bot.wasm": assemble('(memory 2048) (func (export "_start"))') };
  expect((await session.seat(bot)).fault.message).toContain(
    "it needs 128 MB of memory to start, and the limit is 64 MB",
  );
});

test.each([
  [
    "TypeScript",
    "bot/bot.ts",
    typescriptBot(
      `console.log("turn", { n: view.game }); return this.move + Number(readFileSync("Data\\\\More.txt", "utf8"));`,
      'import { readFileSync } from "node:fs";',
    ).replace("play(", 'move = this.param("move", 1, 1, 4); play('),
    "turn { n: 19 }",
  ],
  [
    "Python",
    "bot/bot.py",
    pythonBot(
      'print("turn", {"n": view.game}); return int(MOVE) + int(open("Data\\\\More.txt").read())',
      'MOVE = param("move", 1, 1, 4)',
    )["bot.py"],
    "turn {'n': 19}",
  ],
])("%s has its log, its parameters and its data files", async (_, file, text, lastLog) => {
  const files = { [file]: text, "bot/data/more.txt": "1\n" };
  const { players } = await play(files, { isolation: "wasm", bots: ["bot@move=3", "constant"] });
  expect([players[0].fault, new Set(players[0].actions)]).toEqual([null, new Set([4])]);
  expect(players[0].log.at(-1)).toEqual({ turn: 19, text: lastLog });
});

test.each([
  ["events", 'require("readline").createInterface({ input: process.stdin }).on("line", answer);'],
  [
    "await",
    'import { createInterface } from "node:readline"; for await (const line of createInterface({ input: process.stdin })) answer(line);',
  ],
  ["chunks", 'process.stdin.on("data", (chunk) => chunk.toString().split("\\n").forEach(answer));'],
])("JavaScript may speak the protocol itself, with %s", async (_, reading) => {
  const answer =
    'function answer(line) { if (/^start/.test(line)) console.log("ready"); if (/^turn/.test(line)) console.log(2); }';
  const { fault, actions } = await session.seat({ "bot.js": `${reading}\n${answer}` });
  expect([fault, actions]).toEqual([null, Array(20).fill(2)]);
});

test("nothing that a bot writes or changes is there in its next match", async () => {
  const body =
    'print(os.path.exists("/tmp/note"), hasattr(os, "note"), os.urandom(4).hex()); open("/tmp/note", "w"); os.note = 1; return 1';
  const replays = await session(pythonBot(body, "import os"), "constant", ["1", "2", "1"]);
  const [first, second, again] = replays.map(({ players }) => players[0].log[0].text);
  expect([first, second].map((text) => text.slice(0, 11))).toEqual(["False False", "False False"]);
  expect([again === first, second === first]).toEqual([true, false]);
});

test("bots that search until their deadline play the same match, to the last clock reading", async () => {
  const options = { isolation: "wasm", time: "0.1+0.01", bots: Object.keys(SEARCHERS) };
  const [first, second] = await Promise.all([play(SEARCHERS, options), play(SEARCHERS, options)]);
  for (const { fault, actions, clock } of first.players)
    expect([fault, new Set(actions).size > 1, clock.usedMs > 150]).toEqual([null, true, true]);
  expect(second).toEqual(first);
});

test("a .wasm file plays at the other levels too, and can be rerun", async () => {
  const cwd = folderWith({ ...moduleBot(""), ...pythonBot("return 1 // (view.game - 3) and 1 or 1") });
  const replay = await play({}, { cwd, bots: ["bot.wasm", "constant"] });
  expect([replay.players[0].fault, replay.turns]).toEqual([null, 20]);
  const rerun = (bot) => rerunBot({ game: boulders, cwd, replay, seat: 0, bot, isolation: "wasm" });
  expect(await rerun("bot.wasm")).toEqual({ turns: 20, difference: null, fault: null });
  expect((await rerun("bot.py")).fault).toMatchObject({
    turn: 3,
    message: expect.stringContaining("(at bot.py:4)"),
  });
});
