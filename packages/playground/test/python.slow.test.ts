import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import {
  expectLogsAndDrawings,
  expectNothingLeftOver,
  expectSameUnderCommand,
  expectStopped,
  expectTimeLeft,
  expectToPlayOn,
  pointAt,
} from "./expectations";
import { listen } from "./reach";
import { NOTICE, pythonBot, useSharedWriteView } from "./write";

const test = testWith("chromium");
const open = useSharedWriteView("from disk", "Python");
const openInContest = useSharedWriteView("under the server", "Python", { time: "0.2+0" });

/** It logs, draws, and uses the language's own random numbers. */
const ARTIST = `import random
from toonsplat import Bot, run
class Artist(Bot):
    def tick(self, view):
        if view.tick % 3 > 0: return
        to = random.randrange(view.size), self.random.int(view.size)
        self.move(view.tick % view.botlets, *to)
        self.draw_label(to, "là")
        print("<b>tick</b>", view.tick)
run(Artist)`;

/** Its log has its clock to the last instruction, and an address in its memory. */
const SEARCHER = `import time
from toonsplat import Bot, run, time_left_ms
class Searcher(Bot):
    def tick(self, view):
        tries, until = 0, time_left_ms() - 1
        while time_left_ms() > until: tries += 1
        self.move(view.tick % view.botlets, tries % view.size, self.random.int(view.size))
        print(until, time.perf_counter_ns(), id(view))
run(Searcher)
print("after the match")`;

/** It looks for each thing that it then leaves behind. */
const HOARDER = `import builtins, json, os, sys
from toonsplat import Bot, run
assert not hasattr(json, "left") and not hasattr(builtins, "left"), "an attribute"
assert not os.path.exists("/tmp/left") and os.listdir() == ["bot.py", "toonsplat.py"], "a file or the folder"
assert "LEFT" not in os.environ and "left" not in sys.modules and sys.getrecursionlimit() == 1000, "a setting"
json.left = builtins.left = sys.modules["left"] = os.environ["LEFT"] = "1"
sys.setrecursionlimit(2000)
for path in "left", "/tmp/left": open(path, "w")
os.chdir("/tmp")
class Hoarder(Bot):
    def init(self, view): pass
run(Hoarder)`;

testWith("chromium", "python")("the Boulders starter plays the same match under arena match", async () => {
  const page = await open("Boulders");
  await page.getByLabel("Seed").fill("class-7b");
  await page.editor.press("ControlOrMeta+Enter");
  await page.finished();
  expect(await expectSameUnderCommand(page)).toMatchObject({ seed: "class-7b", turns: 5000 });
});

testWith("chromium", "python")(
  "so does a bot that logs and draws, which plays on against a person",
  async () => {
    const page = await open("ToonSplat");
    await expectToPlayOn(page, await expectLogsAndDrawings(page, ARTIST));
  },
);

test("a bot that acts on its clock plays just as it does under --isolation wasm", async () => {
  const page = await open("ToonSplat");
  await page.run(SEARCHER);
  const { log } = (await expectSameUnderCommand(page, undefined, ["--isolation", "wasm"])).players[0];
  expect(log.at(-1).text).toMatch(/after the match/);
});

test("a misspelt method is named under the editor", async () => {
  const page = await open("ToonSplat");
  await page.run(ARTIST.replace("def tick", "def init(self, view): pass\n    def Tick"));
  await textOf(page, NOTICE).toBe(
    "Your bot ran, but its Tick() is not called by a match. Did you mean tick()?",
  );
});

test("the editor has the kit's completion, docs and API", async () => {
  const page = await open("Boulders");
  await page.write(pythonBot("return self.random.pick([1, 2])"));
  await pointAt(page, "pick");
  await textOf(page, ".cm-tooltip-hover").toMatch(/^pick\(items/);
  await page.write("");
  await page.keyboard.type("view.their_hi");
  await textOf(page, ".cm-completionLabel").toBe("their_history");
  await page.locator(".cm-completionLabel").click();
  expect(await page.draft()).toBe("view.their_history");
  await page.getByRole("tab", { name: "API" }).click();
  await textOf(page, ".api").toMatch(/their_history.*time_left_ms/s);
});

test("a wrong order leads to the line that gave it", async () => {
  const bot = `from toonsplat import Bot, run
class Stray(Bot):
    def tick(self, view):
        self.move(0, 1, 1)
        if view.tick == 2: self.move(1, 99, 0)
        self.cancel_all_operations(2)
run(Stray)`;
  await expectStopped(await open("ToonSplat"), bot, /expected x to be a whole number/, 5);
});

test("a failed run leads to its line, and ends only that run", async () => {
  const page = await open("Boulders");
  for (const [body, message, line] of [
    [["a = 1", "return a +"], /before the match began: it raised SyntaxError/, 6],
    [["if view.game < 3: return 1", "return 1 // 0"], /on game 3: it raised ZeroDivisionError/, 6],
    [["pass"], /Is a return missing\?/, 4],
    [["import numpy"], /No module named 'numpy'. The playground has only/, 5],
    [['while True: print("x" * 100_000)'], /flooded its log.*endless loop.*print less/, 5],
    [["return self.play(view)"], /it raised RecursionError/, 5],
  ])
    await expectStopped(page, pythonBot(...body), message, line);
  const reporter = pythonBot("if view.game == 0: return 1", 'raise Exception(f"left {time_left_ms()}")');
  await expectTimeLeft(page, reporter, 10_004);
});

test("recursion through lru_cache goes as deep as in a contest, and what is too deep has its line", async () => {
  const page = await open("Boulders");
  const cached = pythonBot(
    "from functools import lru_cache",
    "depth = lru_cache(None)(lambda n: n and 1 + max(depth(n - step) for step in [1]))",
    "count = lru_cache(1000)(lambda n: n and 1 + count(n - 1))",
    'raise Exception(f"{depth(240)} and {count(480)}")',
  );
  await expectStopped(page, cached, /it raised Exception: 240 and 480/);
  const bottomless = pythonBot(
    "import sys; sys.setrecursionlimit(10**6)",
    "def deeper(n): return max(map(deeper, [n]))",
    "return deeper(0)",
  );
  await expectStopped(page, bottomless, /on game 0: it raised RecursionError: .*this browser/, 6);
});

test("a bot reaches neither the network nor JavaScript", async () => {
  const page = await open("Boulders");
  const { url, heard } = await listen();
  const caller = pythonBot("import socket", `socket.socket().connect(("127.0.0.1", ${new URL(url).port}))`);
  await expectStopped(
    page,
    caller,
    /it called __syscall_socket, which WebAssembly's sandbox does not have/,
    6,
  );
  await expectStopped(page, pythonBot("import js"), /No module named 'js'/, 5);
  expect(heard.connections).toBe(0);
});

test("an endless loop is stopped at its line, on the contest's clock", async () => {
  const page = await openInContest("Boulders");
  for (const loop of ["while a: pass", "time.sleep(a)"])
    await expectStopped(
      page,
      pythonBot("import time; a = 1", loop),
      /its clock allowed 0.2 s.*endless loop/,
      6,
    );
});

test("nothing passes from one match to the next", async () => {
  const page = await open("ToonSplat");
  await page.getByLabel("Play against").selectOption("random");
  await expectNothingLeftOver(page, HOARDER);
});
