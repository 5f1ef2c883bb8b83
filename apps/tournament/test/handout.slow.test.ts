import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { isAlive } from "../../../packages/runner/test/support";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { arena, replayIn, runIn, succeed } from "./kits/command";

/** A folder that `arena new` wrote, copied elsewhere as it would be to another machine. */
function handout(game, bot) {
  const [original, copy] = [folderWith(), join(folderWith(), "my handout")];
  arena(original, "new", game, bot);
  cpSync(original, copy, { recursive: true });
  rmSync(original, { recursive: true });
  return copy;
}

const judge = (folder, ...words) => runIn(folder, findProgram("python"), "judge.py", ...words);

testWith(
  "compiler",
  "python",
  "shell",
)("the original commands work, word for word, in a copied handout", () => {
  const folder = handout("toonsplat", "bot.cpp");
  const files = ["arena.cjs", "bot.cpp", "grader.cpp", "judge.py", "toonsplat.h", "viewer.html"];
  expect(readdirSync(folder).sort()).toEqual(files);

  const commands = [
    "g++ bot.cpp grader.cpp -O2 -o bot",
    "cp bot bot2",
    "python3 judge.py ./bot ./bot2 ./replay.json",
  ];
  for (const command of commands) succeed(folder, findProgram("shell"), "-c", command);
  const players = ["bot", "bot2"].map((name) => ({ name, fault: null }));
  expect(replayIn(folder)).toMatchObject({ game: "toonsplat", turns: 100, players });
  arena(folder, "verify", "replay.json");

  const sparring = judge(folder, "./bot", "random", "--seed", "7", "--json");
  expect(JSON.parse(sparring.stdout)).toMatchObject({ seed: "7", winner: 0 });

  const mismatch = judge(folder, "./bot", "random", "--game", "boulders");
  expect(mismatch).toMatchObject({ status: 2, stderr: expect.stringContaining("toonsplat") });
});

testWith("python")("judge.py plays sources and house bots, and passes on a refusal", () => {
  const folder = handout("boulders", "bot.py");
  expect(judge(folder, "bot.py", "champion", "replay.json").status).toBe(0);
  const players = ["bot", "champion"].map((name) => ({ name, fault: null }));
  expect(replayIn(folder)).toMatchObject({ game: "boulders", turns: 5000, players });
  expect(judge(folder, "bot.py", "chamipon")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("champion"),
  });
});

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
