// Reading and building a bot are inside the sandbox's boundary too.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkBot } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { sharedSession } from "./shared-session";
import { bareCpp, barePython, play, SHORT, typescriptBot } from "./support";

const test = testWith("bubblewrap", "compiler", "python");
const boxed = { isolation: "sandbox" };
const inBox = sharedSession({ ...boxed, load: true });
const unboxed = sharedSession();
const firstMove = async (entry, cwd, session = unboxed) => (await session.seat([entry, cwd])).actions[0];

const importing = (from) => typescriptBot("return move;", `import move from "${from}";`);
const including = (path) => bareCpp('printf("%d\\n", MOVE); fflush(stdout); continue;', `#include "${path}"`);
const outside = {
  "rival.ts": "export default 5;",
  "rival.json": "5",
  "rival.h": "#define MOVE 5",
  "rival.py": "MOVE = 5",
  "node_modules/five/index.js": "module.exports = 5;",
};

test.each([
  [
    "a loose source imports its neighbour",
    "a.ts",
    () => ({ "a.ts": importing("./rival") }),
    /only its own files/,
  ],
  [
    "a folder imports from above",
    "a",
    () => ({ "a/bot.ts": importing("../rival.json") }),
    /only its own files/,
  ],
  [
    "a folder imports by absolute path",
    "a",
    (root) => ({ "a/bot.ts": importing(`${root}/rival.ts`) }),
    /only its own files/,
  ],
  [
    "a folder imports a package from above",
    "a",
    () => ({ "a/bot.ts": importing("five") }),
    /only its own files/,
  ],
  [
    "a package of its own points outside",
    "a",
    () => ({
      "a/bot.ts": importing("own"),
      "a/node_modules/own/package.json": '{"main": "../../../rival.ts"}',
    }),
    /only its own files/,
  ],
  [
    "C++ includes its neighbour",
    "a.cpp",
    () => ({ "a.cpp": including("rival.h") }),
    /rival\.h.*(No such file|not found)/s,
  ],
  [
    "C++ includes by absolute path",
    "a.cpp",
    (root) => ({ "a.cpp": including(`${root}/rival.h`) }),
    /rival\.h.*(No such file|not found)/s,
  ],
])("%s", async (_, entry, files, refusal) => {
  const root = folderWith(outside);
  chmodSync(root, 0o755);
  execFileSync("cp", ["-r", `${folderWith(files(root))}/.`, root]);
  // Outside first, so that a build left in the cache would show.
  expect(await firstMove(entry, root)).toBe(5);
  await expect(firstMove(entry, root, inBox)).rejects.toThrow(refusal);
});

test.each([
  ["a/link.ts", "rival.ts", "a", { "a/bot.ts": importing("./link") }],
  [
    "a/node_modules/link",
    "node_modules/five",
    "a",
    { "a/bot.ts": importing("link"), "a/node_modules/.keep": "" },
  ],
  ["a/link.h", "rival.h", "a", { "a/bot.cpp": including("link.h") }],
  ["copy.ts", "real.ts", "copy.ts", { "real.ts": typescriptBot("return 5;") }],
])("the link %s is not followed", async (link, target, entry, files) => {
  const root = folderWith({ ...outside, ...files });
  symlinkSync(join(root, target), join(root, link));
  expect(await firstMove(entry, root)).toBe(5);
  await expect(firstMove(entry, root, inBox)).rejects.toThrow(/sandbox/);
});

test("a loose Python source is only itself, and a folder has its own files", async () => {
  const source = barePython("print(rival.MOVE, flush=True); continue", "import rival");
  const root = folderWith({
    ...outside,
    "a.py": source,
    "b/bot.py": source,
    "b/rival.py": "MOVE = 6",
    "c/bot.ts": importing("./own"),
    "c/own.ts": "export default 7;",
  });
  expect(await firstMove("a.py", root)).toBe(5);
  await expect(firstMove("a.py", root, inBox)).rejects.toThrow("No module named 'rival'");
  expect([await firstMove("b", root, inBox), await firstMove("c", root, inBox)]).toEqual([6, 7]);
});

test("a compiler that reads without end runs out of memory", async () => {
  await expect(play({ "bot.cpp": '#include "/dev/zero"\n' }, boxed)).rejects.toThrow(
    /does not compile.*memory/s,
  );
});

test.each([
  [
    "bot.js",
    (path) =>
      typescriptBot(
        "return 1;",
        `import { writeFileSync } from "node:fs"; try { writeFileSync("${path}", ""); } catch {}`,
      ),
  ],
  [
    "bot.py",
    (path) =>
      `from boulders import *\ntry: open("${path}", "w")\nexcept OSError: pass\nclass Mine(Bot):\n    def play(self, view): return 1\nrun(Mine)\n`,
  ],
])("checking %s runs none of it outside the box", async (bot, write) => {
  const marks = folderWith();
  chmodSync(marks, 0o777);
  const cwd = folderWith({ [bot]: write(join(marks, "ran")) });
  const check = (isolation) => checkBot({ game: boulders, cwd, bot, settings: SHORT, isolation });
  expect([(await check("sandbox")).ok, readdirSync(marks)]).toEqual([true, []]);
  expect([(await check("process")).ok, readdirSync(marks)]).toEqual([true, ["ran"]]);
});
