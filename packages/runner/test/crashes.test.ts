import { boulders } from "@arena/bots";
import { createMatch } from "@arena/boulders-core";
import { rerunBot } from "@arena/runner";
import { withLiveBot } from "@arena/runner/internal";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { readNativeCrash } from "../src/languages/native";
import { describeExit } from "../src/system/exits";
import { sharedSession } from "./shared-session";
import { bareCpp, barePython, play } from "./support";

const { seat } = sharedSession();

/** All that standings and a published site show. */
const firstSentence = ({ message }) => message.split(/\.\s|\n/)[0];

const kitPython = (body, top = "") =>
  `from boulders import *\n${top}\nclass Mine(Bot):\n    def play(self, view):\n        ${body}\nrun(Mine)\n`;

describe("a Python bot's first sentence", () => {
  testWith("python").each([
    [kitPython("return [][0]"), "it raised IndexError: list index out of range (at bot.py:5)"],
    [barePython("print('thinking', file=sys.stderr); {}['x']"), "it raised KeyError: 'x' (at bot.py:9)"],
    [
      barePython("json.loads('')", "import json"),
      /^it raised json.decoder.JSONDecodeError: .* \(at bot.py:9\)$/,
    ],
    [
      barePython("try: 1 / 0\nexcept Exception: raise ValueError('no\\nmore')"),
      "it raised ValueError: no (at bot.py:10)",
    ],
    [kitPython("assert view.game < 3; return 1"), "it raised AssertionError (at bot.py:5)"],
    [kitPython("return self.play(view)"), /^it raised RecursionError: maximum recursion .* \(at bot.py:5\)$/],
    [
      barePython("try: 1 / 0\nexcept Exception: traceback.print_exc(); sys.exit(3)", "import traceback"),
      "it exited with status 3 before answering",
    ],
  ])("names the exception and its line, %#", async (source, sentence) => {
    expect(firstSentence((await seat({ "bot.py": source })).fault)).toMatch(sentence);
  });

  testWith("python")(
    "names a helper's line, and is the same in a rerun and for a learner's opponent",
    async () => {
      const cwd = folderWith({
        "bot.py": kitPython("return pick(view.game)", "from helper import pick"),
        "helper.py": "def pick(game):\n    return [1, 2][game]\n",
      });
      const replay = await play({ "bot.py": "" }, { cwd });
      const { fault } = await rerunBot({ game: boulders, cwd, replay, bot: "bot.py", seat: 0 });
      const match = createMatch();
      const { signal } = new AbortController();
      await withLiveBot({ game: boulders, cwd, bot: "bot.py", timeoutMs: 60_000, signal }, async (bot) => {
        await bot.join([[match, 1]]);
        for (let [move] = await bot.choose([match]); !match.result; [move] = await bot.choose([match]))
          match.play(1, move);
      });
      const played = replay.players[0].fault;
      expect(firstSentence(played)).toBe("it raised IndexError: list index out of range (at helper.py:2)");
      expect(fault).toEqual({ ...played, message: played.message.split("\n")[0] });
      expect(match.result.faults[1]).toEqual(played);
    },
  );

  testWith("python")("names what it raised while loading", async () => {
    await expect(play({ "bot.py": kitPython("return 1", "nothing") })).rejects.toThrow(
      "bot.py: it raised NameError: name 'nothing' is not defined (at bot.py:2).",
    );
  });
});

testWith("compiler")("a C++ bot's first sentence gives the likely cause", async () => {
  // One program for all, since each takes a second to compile.
  const source = bareCpp(
    `int how = fgetc(fopen("how", "r")) - '0';
     if (how == 0) printf("%d", deep(game));
     if (how == 1) std::vector<int>(1).at(5);
     assert(how != 2);`,
    "#include <cassert>\n#include <vector>\nint deep(int n) { volatile char pad[999] = {}; return n < 0 ? 0 : deep(n + 1) + pad[n % 9]; }",
  );
  const crash = async (how) => (await seat({ "p/bot.cpp": source, "p/how": how })).fault;
  const overflow = await crash("0");
  expect(firstSentence(overflow)).toMatch(/\(SIGSEGV\), most likely from a stack overflow/);
  expect(overflow.message).toContain("Limit the depth of recursion");
  expect(firstSentence(await crash("1"))).toMatch(/^it threw std::out_of_range: vector/);
  expect(firstSentence(await crash("2"))).toMatch(/^it failed the assertion .*how != 2.* \(at bot.cpp:15\)$/);
});

test.each([
  [{ code: 139, signal: null }, "", "global arrays too large for memory"],
  [
    { code: 3221225725, signal: null },
    "",
    "stack overflow (status 3221225725). Limit the depth of recursion",
  ],
  [
    { code: 3221225781, signal: null },
    "",
    "a DLL that it needs is missing (status 3221225781). With MinGW, build it with -static",
  ],
  [
    { code: 3, signal: null },
    "Assertion failed: n > 0, file bot.cpp, line 7",
    "assertion n > 0 (at bot.cpp:7)",
  ],
  [
    { code: null, signal: "SIGABRT" },
    "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
    "threw std::out_of_range: vector,",
  ],
  [{ code: null, signal: "SIGABRT" }, "free(): invalid pointer", "damaged its own memory"],
])("a compiled bot that ends with %o and %j is explained", (exit, log, words) => {
  expect(readNativeCrash({ exit, log, wasReady: false, memoryMb: 512 })).toContain(words);
});

test("a status that means nothing special is only quoted", () => {
  const exit = { code: 7, signal: null };
  expect(readNativeCrash({ exit, log: "bye", wasReady: true, memoryMb: 512 })).toBeUndefined();
  expect(describeExit(exit)).toBe("exited with status 7");
});
