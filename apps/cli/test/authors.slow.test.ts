// The commands for writing a bot, where they start a type checker, a compiler or a debugger.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { checkBot } from "@arena/runner";
import { expect, test } from "vitest";
import { typescriptBot } from "../../../packages/runner/test/support";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { testWith } from "../../../test/support/programs";
import { json, QUICK, run } from "./tournament-command";

const words = (line) => line.split(" ");

test("each starter type-checks and passes its test, which plays it, in an empty folder, and a slip fails both", async () => {
  const cwd = folderWith();
  const starters = [
    ["boulders", "one.ts"],
    ["toonsplat", "two.ts"],
    ["toonsplat", "three.js"],
  ];
  for (const [game, file] of starters) {
    await json(cwd, ["new", game, file]);
  }
  expect(await run(cwd, ["test"])).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 3") });

  const slip = (file) => readFileSync(join(cwd, file), "utf8").replace("this.random", "this.radnom");
  for (const [, file] of starters) writeFileSync(join(cwd, `slip-${file}`), slip(file));
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc, "--checkJs"], { cwd, encoding: "utf8" });
  expect(stdout.split("\n").filter((line) => !line.startsWith("slip-"))).toEqual([""]);
  for (const [, file] of starters)
    expect(stdout).toMatch(new RegExp(`^slip-${file}.*'radnom' does not exist`, "m"));
  writeFileSync(join(cwd, "one.ts"), slip("one.ts"));
  expect((await run(cwd, ["test", "one.test.ts"])).status).toBe(1);
});

test.each([
  ["build", "bot.ts", "export default class {", "bot.ts:1"],
  [
    "types",
    "bot.ts",
    typescriptBot('const move: number = "2"; return Number(move);'),
    "bot.ts:4: Type 'string' is not assignable",
  ],
  // JavaScript has no types to check, which is what takes longest.
  ["handshake", "bot.js", typescriptBot("return 1; } init() { throw new Error('early');"), "Error: early"],
  ["clock", "bot.js", typescriptBot(`${pause(100_000)} return 1;`), "ran out of time"],
  ["determinism", "bot.js", typescriptBot("return process.pid;"), "played differently on game 0"],
])("a check fails the step %s and no other", async (step, bot, source, cause) => {
  const { ok, steps } = await checkBot({
    game: boulders,
    bot,
    cwd: folderWith({ [bot]: source }),
    settings: { games: 21, practice: true },
    time: step === "clock" ? "0.1" : undefined,
  });
  expect(steps.filter(({ status }) => status === "fail").map(({ name }) => name)).toEqual([step]);
  expect(steps.map(({ message }) => message).join()).toContain(cause);
  expect(ok).toBe(false);
});

testWith("python")("rerun --debug stops Python's debugger where a kit bot raised", async () => {
  const source =
    "from toonsplat import *\nclass Mine(Bot):\n    def tick(self, view):\n        left = 57 - view.tick\n        1 / left\nrun(Mine)\n";
  const cwd = folderWith({ "bot.py": source });
  await json(cwd, words("match toonsplat bot.py random --replay r.json"));
  const [program, ...args] = (await json(cwd, words("rerun r.json bot.py --seat 0 --debug"))).words;
  expect(
    execFileSync(program, args, { input: "p (view.tick, left)\nquit\n", encoding: "utf8", stdio: "pipe" }),
  ).toContain("(57, 0)");
});

testWith("compiler")(
  "a compiler's warnings are shown, also from the cache, and a linker's errors are explained",
  async () => {
    const play = "int play(const State& state) { if (state.stake > 0) return 1; }";
    const cwd = folderWith({
      "a.cpp": `#include "boulders.h"\nvoid init() {}\n${play}`,
      "b.cpp": `#include "boulders.h"\n${play}`,
    });
    expect((await run(cwd, ["match", "boulders", "a.cpp", "random", ...QUICK])).stderr).toMatch(
      /a\.cpp:3.*return-type/s,
    );
    expect((await json(cwd, ["check", "boulders", "a.cpp", ...QUICK])).steps[0].status).toBe("warn");
    expect((await run(cwd, words("match boulders b.cpp random"))).stderr).toContain("exactly as declared");
  },
);
