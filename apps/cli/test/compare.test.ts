import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, dawdle, json, QUICK, RANDOM, run } from "./tournament-command";

test("a bot that loses fast and wins slowly is judged the same on 4 jobs as on 1", async () => {
  const moody = bot(
    "this.wins ? this.random.pick([1, 2]) : 1000000",
    `wins = this.random.chance(0.85);
  ${dawdle("this.wins ? 20 : 0")}`,
  );
  const cwd = folderWith({ "moody.js": moody, "steady.js": bot(100) });
  const compare = (jobs) =>
    json(cwd, [
      "compare",
      "boulders",
      "moody.js",
      "steady.js",
      "--seed",
      "s",
      "--elo1",
      "70",
      "--jobs",
      jobs,
      ...QUICK,
    ]);
  const one = await compare("1");
  expect(one.verdict).toBe("stronger");
  expect(one.losses).toBeGreaterThan(0);
  expect(await compare("4")).toEqual(one);
});

test("two deterministic bots count as one match, and the sentence says so", async () => {
  const result = await json(folderWith(), [
    "compare",
    "boulders",
    "squisher",
    "constant",
    "--jobs",
    "1",
    ...QUICK,
  ]);
  expect(result).toMatchObject({ verdict: "undecided", matches: 1, wins: 1, draws: 0, losses: 0 });
  expect(result.conclusion).toContain("one distinct match, which squisher wins");
});

test("the flags set the test, forfeits come with their reason, and the last line is the answer", async () => {
  const cwd = folderWith({
    "new.js": RANDOM,
    "old.js": bot("view.game < 2 ? this.random.pick([1, 2, 4]) : 1.5"),
  });
  const flags = ["--elo1", "100", "--alpha", "1%", "--beta", "0.1", "--jobs", "1"];
  const { status, stdout } = await run(cwd, ["compare", "boulders", "new.js", "old.js", ...flags, ...QUICK]);
  expect(status).toBe(0);
  // Each win adds ln(0.64 / 0.5) = 0.247 to the ratio, and the bound is ln(0.9 / 0.01) = 4.5.
  expect(stdout.trim().split("\n").at(-1)).toMatch(
    /^new is stronger than old: it took 100% of the points in 19 matches/,
  );
  expect(stdout).toMatch(/old forfeited 19 matches.*\n {2}illegal: .*1\.5/);
});
