// A stored result, or a cached build, is used only while all that the bot really read is unchanged.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { boulders } from "@arena/bots";
import { runMatch, runTournament } from "@arena/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { parsePrerequisites } from "../src/languages/cpp/toolchain";
import { bareCpp, barePython, logOf, play, SHORT, typescriptBot, withEnv } from "./support";

const python = (top, move = "MOVE") =>
  `import os, sys\nfrom boulders import Bot, run\n${top}\nclass B(Bot):\n    def play(self, view):\n        return ${move}\nrun(B)\n`;
const cpp = (top) => bareCpp('printf("%d\\n", MOVE); fflush(stdout); continue;', top);

/** A match against `constant`, which 2 beats and 4 loses to. */
async function playIn(cwd, entry) {
  const notices = [];
  const options = { game: boulders, settings: SHORT, cwd, out: "out", rounds: 1, jobs: 1 };
  const { standings, matches } = await runTournament({
    ...options,
    entries: [`mine=${entry}`, "constant"],
    onNotice: (line) => notices.push(line),
  });
  return {
    points: standings.find(({ name }) => name === "mine").points,
    reused: matches.reused,
    notices: notices.join("\n"),
  };
}

async function expectEditToCount(cwd, entry, file, text) {
  const write = (move) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text.replace("#MOVE", move));
  };
  write(2);
  expect(await playIn(cwd, entry)).toEqual({ points: 1, reused: 0, notices: "" });
  expect(await playIn(cwd, entry)).toEqual({ points: 1, reused: 1, notices: "" });
  write(4);
  expect(await playIn(cwd, entry)).toMatchObject({
    points: 0,
    reused: 0,
    notices: expect.stringContaining("has changed"),
  });
}

testWith("python")(
  "each file that a Python bot read, or looked for in vain, counts once it changes",
  async () => {
    const top = `here = os.path.dirname(__file__)
sys.path += [os.path.join(here, "..", "lib"), os.path.join(here, "..", "extra")]
from above import N
N += int(open("é.txt").read()) + os.path.exists("late.txt")
try:
    N += __import__("late").N
except ImportError:
    pass`;
    // Each change adds 1, which turns a win into a loss, or back.
    const cwd = folderWith({
      "bots/mine.py": python(top, '[2, 4][(N + __import__("hel" + "per").N) % 2]'),
      "lib/above.py": "N = 0",
      "bots/helper.py": "N = 0",
      "é.txt": "0",
      "extra/keep": "",
    });
    const again = () => playIn(cwd, "bots/mine.py");
    expect(await again()).toEqual({ points: 1, reused: 0, notices: "" });
    expect(await again()).toEqual({ points: 1, reused: 1, notices: "" });
    const changes = [
      ["through sys.path, above its own folder", "lib/above.py", "N = 1"],
      ["by a name that it works out, in the middle of a match", "bots/helper.py", "N = 1"],
      ["in the working directory", "é.txt", "1"],
      ["a file that was not there", "late.txt", ""],
      ["a module that was not there", "extra/late.py", "N = 1"],
    ];
    for (const [index, [how, file, text]] of changes.entries()) {
      writeFileSync(join(cwd, file), text);
      expect(await again(), how).toEqual({
        points: index % 2,
        reused: 0,
        notices: expect.stringContaining("has changed"),
      });
    }
  },
);

testWith("python")("a file that a Python bot found, but never opened, counts once it changes", async () => {
  const cwd = folderWith({ "mine.py": python("", 'os.path.getsize("size")'), size: "12" });
  expect(await playIn(cwd, "mine.py")).toMatchObject({ points: 1, reused: 0 });
  expect(await playIn(cwd, "mine.py")).toMatchObject({ points: 1, reused: 1 });
  writeFileSync(join(cwd, "size"), "1234");
  expect(await playIn(cwd, "mine.py")).toMatchObject({ points: 0, reused: 0 });
});

test("an edit to a TypeScript bot's data counts", async () => {
  const bot = typescriptBot(
    'return Number(readFileSync("move.txt", "utf8"));',
    'import { readFileSync } from "node:fs";',
  );
  await expectEditToCount(folderWith({ "mine.ts": bot }), "mine.ts", "move.txt", "#MOVE");
});

testWith("compiler")(
  "an edit to a header that is found through -I counts, and so do the compiler's flags",
  async () => {
    const cwd = folderWith({ "mine.cpp": cpp("#include <tune.h>") });
    const CXX = `c++ "-I${join(cwd, "my lib")}"`;
    await withEnv({ CXX }, () =>
      expectEditToCount(cwd, "mine.cpp", "my lib/tune.h", "#ifndef MOVE\n#define MOVE #MOVE\n#endif"),
    );
    expect(await withEnv({ CXX: `${CXX} -DMOVE=2` }, () => playIn(cwd, "mine.cpp"))).toMatchObject({
      points: 1,
      reused: 0,
    });
  },
);

testWith("python", "compiler").each([
  ["cmd:python3 mine.py", { "mine.py": barePython("") }],
  ["mine.py", { "mine.py": barePython("", 'os.system("exit 0")') }],
  ["mine.cpp", { "mine.cpp": bareCpp("", 'FILE* data = fopen("data", "r");') }],
])("reuse is announced where the files of %s cannot be known", async (entry, files) => {
  const cwd = folderWith(files);
  expect((await playIn(cwd, entry)).notices).toBe("");
  expect(await playIn(cwd, entry)).toMatchObject({
    reused: 1,
    notices: expect.stringMatching(/mine were reused.*cannot see which files/),
  });
});

testWith("python", "compiler").each([
  ["mine.cpp", "move.txt"],
  ["cmd:python3 mine.py", "data/level-1.txt"],
])("an edit to data that %s names counts, and the log that it writes does not", async (entry, data) => {
  const cwd = folderWith({
    "mine.cpp": bareCpp(
      'fputs("a turn", diary); fflush(diary); printf("%c\\n", chosen); fflush(stdout); continue;',
      'FILE* diary = fopen("diary.txt", "a"); int chosen = fgetc(fopen("move.txt", "r"));',
    ),
    "mine.py": barePython(
      'open("diary.txt", "a").write("a turn"); print(open(f"data/level-{1}.txt").read(), flush=True); continue',
    ),
    [data]: "2",
  });
  expect(await playIn(cwd, entry)).toMatchObject({ points: 1, reused: 0 });
  expect(await playIn(cwd, entry)).toMatchObject({ points: 1, reused: 1 });
  writeFileSync(join(cwd, data), "4");
  expect(await playIn(cwd, entry)).toMatchObject({ points: 0, reused: 0 });
});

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

test("a compiler's list of headers is read whatever their names", () => {
  const name = fc
    .string({ unit: fc.constantFrom(..."ab #$:é/\\"), minLength: 1 })
    .map((text) => `/${text.replace(/\\+(?=[ #])/g, "")}.h`);
  const escaped = (path) => path.replace(/[ #]/g, "\\$&").replaceAll("$", "$$$$");
  fc.assert(
    fc.property(fc.uniqueArray(name), fc.constantFrom(" ", " \\\n ", " \\\r\n "), (paths, gap) => {
      expect(parsePrerequisites(`a.o: ${paths.map(escaped).join(gap)}\nb.o:\n`)).toEqual(paths);
    }),
    { seed: 1 },
  );
});

testWith("python")(
  "a Python bot gets its kit compiled, and its author's own bytecode is left alone",
  async () => {
    const top = `import boulders\nprint(os.path.exists(boulders.__cached__))`;
    const cwd = folderWith({ "bot.py": python(top, "2"), "__pycache__/old.pyc": "" });
    const { players } = await runMatch({
      game: boulders,
      settings: SHORT,
      cwd,
      bots: ["bot.py", "constant"],
    });
    expect(logOf(players[0])).toBe("True");
    expect(readdirSync(join(cwd, "__pycache__"))).toEqual(["old.pyc"]);
  },
);
