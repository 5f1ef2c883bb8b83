import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isAlive } from "../../../packages/runner/test/support";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { arena, replayIn, runIn } from "./kits/command";
import { QUICK } from "./tournament-command";

/** A folder that `arena new` wrote, copied elsewhere as it would be to another machine. */
function handout(game, bot) {
  const [original, copy] = [folderWith(), join(folderWith(), "my handout")];
  arena(original, "new", game, bot);
  cpSync(original, copy, { recursive: true });
  rmSync(original, { recursive: true });
  return copy;
}

const judge = (folder, ...words) => runIn(folder, findProgram("python"), "judge.py", ...words);

// test/release runs the original commands, word for word, from the tutorial.
test("a C++ handout has the original's files", () => {
  const files = ["arena.cjs", "bot.cpp", "grader.cpp", "judge.py", "toonsplat.h", "viewer.html"];
  expect(readdirSync(handout("toonsplat", "bot.cpp")).sort()).toEqual(files);
});

testWith("python")(
  "judge.py plays sources and house bots in a copied handout, and passes on a refusal",
  () => {
    const folder = handout("boulders", "bot.py");
    const { stdout } = judge(folder, "bot.py", "champion", "replay.json", "--seed", "7", "--json", ...QUICK);
    expect(JSON.parse(stdout).seed).toBe("7");
    const players = ["bot", "champion"].map((name) => ({ name, fault: null }));
    expect(replayIn(folder)).toMatchObject({ game: "boulders", turns: 21, players });
    arena(folder, "verify", "replay.json");
    expect(judge(folder, "bot.py", "random", "--game", "toonsplat")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("boulders"),
    });
  },
);

const SLEEPER = `import os, time
from boulders import *
class Sleeper(Bot):
    def play(self, view):
        with open("pid", "w") as file:
            file.write(str(os.getpid()))
        time.sleep(60)
run(Sleeper)
`;

testWith("python", "shell")("Ctrl-C ends judge.py with status 130, and its bots", async () => {
  const folder = handout("boulders", "bot.py");
  writeFileSync(join(folder, "bot.py"), SLEEPER);
  const env = { ...process.env, ARENA_CACHE: join(folder, ".cache") };
  const words = ["judge.py", "bot.py", "random", "--time", "none"];
  const child = spawn(findProgram("python"), words, { cwd: folder, env, stdio: "ignore" });
  onTestFinished(() => void child.kill());
  const file = join(folder, "pid");
  await expect.poll(() => readFileSync(file, "utf8")).toMatch(/\d/);
  const pid = Number(readFileSync(file, "utf8"));

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  await expect.poll(() => isAlive(pid)).toBe(false);
});
