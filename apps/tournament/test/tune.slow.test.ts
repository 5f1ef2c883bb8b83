import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { bot, json, QUICK, run } from "./tournament-command";

// Against a bot that always plays 1, the more games these open with 2 the better.
const TYPESCRIPT = bot("view.game < this.twos ? 2 : 4", 'twos = this.param("twos", 8, 0, 21);');
const PYTHON = `from boulders import Bot, View, param, run


class Mine(Bot):
    twos = param("twos", 8, 0, 21)

    def play(self, view: View) -> int:
        return 2 if view.game < self.twos else 4


if __name__ == "__main__":
    run(Mine)
`;
const CPP = `#include "boulders.h"
const double twos = kit::param("twos", 8, 0, 21);
void init() {}
int play(const State& state) { return state.game < twos ? 2 : 4; }
`;

async function expectTuned(file, source) {
  const flags = ["--against", "constant", "--matches", "32", "--check-matches", "0", "--seed", "s"];
  const { parameters } = await json(folderWith({ [file]: source }), [
    "tune",
    "boulders",
    file,
    ...flags,
    ...QUICK,
  ]);
  expect(parameters).toMatchObject([{ name: "twos", start: 8 }]);
  expect(parameters[0].value).toBeGreaterThan(10);
}

testWith("python")("a Python bot is tuned", () => expectTuned("mine.py", PYTHON));
testWith("compiler")("a C++ bot is tuned", () => expectTuned("mine.cpp", CPP));

test("the tuned bot is printed in a form that plays, and the same command plays nothing again", async () => {
  const cwd = folderWith({ "mine.ts": TYPESCRIPT, "ones.js": bot("this.random.chance(0.9) ? 1 : 3") });
  const command = ["tune", "boulders", "mine.ts", "--against", "ones.js", "--matches", "160", ...QUICK];
  const { stdout, stderr } = await run(cwd, [...command, "--seed", "s"]);
  expect(stderr).toContain(join("arena-results", "boulders-tune-mine"));
  expect(stdout).toContain("tuned mine is stronger than mine");
  const entry = stdout.trim().split("\n").at(-1).trim().replaceAll('"', "");
  expect((await json(cwd, ["match", "boulders", entry, "constant", ...QUICK])).winner).toBe(0);
  expect(await json(cwd, command)).toMatchObject({ entry, matches: { played: 0, reused: 160 } });
});
