import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { bot, json, QUICK, run } from "./tournament-command";

// Against a bot that always plays 1, the more games these open with 2 the better.
const TYPESCRIPT = bot("view.game < this.twos ? 2 : 4", 'twos = this.param("twos", 8, 0, 21);');
const PYTHON = `from boulders import Bot, param, run
class Mine(Bot):
    twos = param("twos", 8, 0, 21)
    def play(self, view):
        return 2 if view.game < self.twos else 4
run(Mine)
`;

// Every kit declares and reads its parameters in the same way, which the SDK's own tests hold them to.
testWith("python")("a kit's bot is tuned", async () => {
  const flags = ["--against", "constant", "--matches", "16", "--check-matches", "0", "--seed", "s"];
  const cwd = folderWith({ "mine.py": PYTHON });
  const { parameters } = await json(cwd, ["tune", "boulders", "mine.py", ...flags, ...QUICK]);
  expect(parameters).toMatchObject([{ name: "twos", start: 8 }]);
  expect(parameters[0].value).toBeGreaterThan(10);
});

test("the tuned bot is printed in a form that plays, and the same command plays nothing again", async () => {
  const cwd = folderWith({ "mine.ts": TYPESCRIPT, "ones.js": bot("this.random.chance(0.9) ? 1 : 3") });
  const command = [
    "tune",
    "boulders",
    "mine.ts",
    "--against",
    "ones.js",
    "--matches",
    "48",
    "--jobs",
    "1",
    ...QUICK,
  ];
  const { stdout, stderr } = await run(cwd, [...command, "--seed", "s"]);
  expect(stderr).toContain(join("arena-results", "boulders-tune-mine"));
  expect(stdout).toContain("tuned mine is stronger than mine");
  const entry = stdout.trim().split("\n").at(-1).trim().replaceAll('"', "");
  expect((await json(cwd, ["match", "boulders", entry, "constant", ...QUICK])).winner).toBe(0);
  expect(await json(cwd, [...command, "--check-matches", "0"])).toMatchObject({
    entry,
    matches: { played: 0, reused: 48 },
  });
});
