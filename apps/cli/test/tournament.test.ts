import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { ProgressBar } from "../src/terminal/progress";
import {
  bot,
  GOLF,
  golfer,
  json,
  ladder,
  leaning,
  outcomeOf,
  QUICK,
  RANDOM,
  run,
} from "./tournament-command";

const BRIEFLY = [...QUICK, "--rounds", "2", "--jobs", "1"];
const tournament = (cwd, ...args) => json(cwd, ["tournament", "boulders", ...BRIEFLY, ...args]);

function readAll(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.map((file) => readFileSync(join(file.parentPath ?? file.path, file.name), "utf8")).join();
}

test("1 job or 4, and the entries reversed, give identical results, also with --seed 0", async () => {
  const cwd = folderWith();
  const entries = ["random", "saver", "markov"];
  const common = ["--seed", "0", "--format", "swiss"];
  const one = await tournament(cwd, ...entries, ...common, "--jobs", "1", "--out", "one");
  const four = await tournament(cwd, ...entries.reverse(), ...common, "--jobs", "4", "--out", "four");
  expect(one.seed).toBe("0");
  expect(outcomeOf(four)).toEqual(outcomeOf(one));
  const [table, same] = ["one", "four"].map((out) => readFileSync(join(cwd, out, "matches.csv"), "utf8"));
  expect(same).toBe(table);

  const [, , first, second, score0, score1, , , , , seed] = table.trim().split("\r\n").at(-1).split(",");
  const again = await json(cwd, ["match", "boulders", first, second, "--seed", seed, ...QUICK]);
  expect(again.players.map(({ score }) => String(score))).toEqual([score0, score1]);
});

test("after one bot is edited and another added, only their matches are played", async () => {
  const cwd = folderWith({ "bots/mine.js": RANDOM });
  const flags = ["--replays", "none", "--isolation", "context"];
  const again = async () => (await tournament(cwd, "bots", "random", "saver", ...flags)).matches;
  expect(await again()).toEqual({ total: 6, played: 6, reused: 0 });
  writeFileSync(join(cwd, "bots/mine.js"), leaning(2, 0.5));
  writeFileSync(join(cwd, "bots/late.js"), RANDOM);
  expect(await again()).toEqual({ total: 12, played: 10, reused: 2 });
});

test("a cycle of deterministic bots is reported with their Nash ratings, and their repeats rate as one match", async () => {
  const cwd = folderWith({
    "bots/one.js": bot(1),
    "bots/two.js": bot(2),
    "bots/four.js": bot(4),
    "bots/far.js": bot(99),
  });
  const { cycles, notes, standings, pairings } = await tournament(cwd, "bots", "--rounds", "10");
  expect(cycles).toEqual([["four", "two", "one"]]);
  expect(notes).toContain("There is a cycle: four beats two, which beats one, which beats four.");
  expect(notes.join()).toContain("their 10 matches are one distinct match");
  expect(pairings.map(({ distinct }) => distinct)).toEqual(Array(6).fill(1));
  for (const { name, nash } of standings) expect(nash.rating).toBeCloseTo(name === "far" ? -1 : 0, 6);
  expect(standings.find(({ name }) => name === "two").nash.weight).toBeCloseTo(1 / 3, 6);

  const single = await tournament(cwd, "bots", "--rounds", "1");
  expect(standings.map(({ rating }) => rating)).toEqual(single.standings.map(({ rating }) => rating));
  expect(single.notes.join()).toContain("not statistically separated");
});

test("the standings of a Swiss have the figure that their order follows", async () => {
  const { stdout } = await run(folderWith(ladder(3)), [
    "tournament",
    "boulders",
    "bots",
    "--format",
    "swiss",
    ...BRIEFLY,
  ]);
  expect(stdout).toMatch(/Points +Per match.*\n *1 +b2 +4\.0 +1\.000 .*\n *2 +b1 +2\.0 +0\.500 /);
});

test("a level tie says who won on seeding", async () => {
  const args = ["tournament", "boulders", "one=constant", "two=constant", "--format", "knockout", ...BRIEFLY];
  const { stdout } = await run(folderWith(), args);
  expect(stdout).toMatch(/^Final +(one|two) \(1\) +1 - 1 +\w+ \(2\) +\1 won on seeding$/m);
});

test("the terminal shows where results are, why a bot forfeited, and hostile names as text", async () => {
  const cwd = folderWith({ "crash.js": bot("view.game === 7 ? view.nothing.here : 1") });
  const entries = ["\x1b[31mred=random", "日本語🙂=random", "crash.js"];
  const { status, stdout, stderr } = await run(cwd, ["tournament", "boulders", ...entries, ...BRIEFLY]);
  expect(status).toBe(0);
  expect(stderr).toContain(join("arena-results", "boulders"));
  expect(stdout + stderr).not.toContain("\x1b");
  expect(stdout).toMatch(
    /crash forfeited 4 matches\. The first was against .* on game 7:\n {2}crash: .*TypeError/,
  );
  const replay = /arena view "?([^"\n]+)/.exec(stdout)[1];
  expect((await run(cwd, ["verify", replay])).status).toBe(0);
  // The three wide letters and the emoji take eight columns for five UTF-16 units.
  const rows = stdout.split("\n").slice(3, 7);
  expect(new Set(rows.map((row) => row.length + (row.includes("日") ? 3 : 0))).size).toBe(1);
});

test("a TOML file holds a contest, its paths start from it, and flags override it", async () => {
  const toml =
    'game = "Boulders"\nentries = ["bots"]\nrounds = 3\nseed = "s"\n[settings]\ngames = 9\npractice = true\n';
  const files = Object.entries({ ...ladder(2), "contest.toml": toml }).map(([name, text]) => [
    `spring/${name}`,
    text,
  ]);
  const cwd = folderWith(Object.fromEntries(files));
  expect(await json(cwd, ["tournament", "spring/contest.toml"])).toMatchObject({
    seed: "s",
    matches: { total: 3 },
    out: join(cwd, "spring/arena-results/boulders"),
  });
  const overrides = ["--rounds", "1", "--set", "games=11", "--out", "here"];
  const args = ["tournament", "boulders", "saver", "random", "--config", "spring/contest.toml", ...overrides];
  expect(await json(cwd, args)).toMatchObject({
    seed: "s",
    matches: { total: 1 },
    settings: { games: 11, practice: true },
    out: join(cwd, "here"),
  });
});

test("--skip-broken plays the rest and lists what was left out", async () => {
  const cwd = folderWith({ ...ladder(1), "bots/bad.js": "export default class {" });
  expect(await run(cwd, ["tournament", "boulders", "bots", "random"])).toMatchObject({
    status: 2,
    stdout: "",
  });
  expect(readdirSync(cwd)).toEqual(["bots"]);
  const { standings, skipped } = await tournament(cwd, "bots", "random", "--skip-broken");
  expect(standings).toHaveLength(2);
  expect(skipped.map(({ entry }) => entry)).toEqual([join("bots", "bad.js")]);
});

test("report --no-logs --out writes a copy with no log and no database", async () => {
  const cwd = folderWith({ "b.js": bot('(console.log("my secret"), view.game < 3 ? 1 : -1)') });
  await tournament(cwd, "random", "b.js", "--out", "out");
  expect(readAll(join(cwd, "out/site"))).toContain("my secret");
  const { index } = await json(cwd, ["report", "out", "--no-logs", "--out", "public"]);
  expect(index).toBe(join(cwd, "public/index.html"));
  expect(readdirSync(join(cwd, "public")).sort()).toEqual([
    "index.html",
    "matches.csv",
    "site",
    "standings.csv",
  ]);
  expect(readdirSync(join(cwd, "public/site/replays"))).toHaveLength(2);
  expect(readAll(join(cwd, "public"))).not.toContain("my secret");
  writeFileSync(join(cwd, "public/results.db"), "");
  expect((await run(cwd, ["report", "out", "--out", "public"])).stderr).toContain("holds results of its own");
});

test("a third party's game is played from a file, and report takes its rules only by --game", async () => {
  const toml = 'game = "rules.js"\nentries = ["pro.js", "hacker.js"]\nrounds = 2';
  const cwd = folderWith({
    "cup/rules.js": GOLF,
    "cup/pro.js": golfer(3),
    "cup/hacker.js": golfer(8),
    "cup/cup.toml": toml,
  });
  const { standings, out } = await json(cwd, ["tournament", "cup/cup.toml", "--jobs", "1"]);
  expect(standings[0]).toMatchObject({ name: "pro", wins: 2, margin: expect.closeTo(-3, 5) });
  expect(out).toBe(join(cwd, "cup/arena-results/golf"));
  await json(cwd, ["report", out, "--out", "with", "--game", "cup/rules.js"]);
  await json(cwd, ["report", out, "--out", "without"]);
  expect(readAll(join(cwd, "with/site/replays"))).toContain('"turn","tee"');
  expect(readAll(join(cwd, "without/site/replays"))).not.toContain('"turn","tee"');
});

testWith("bubblewrap")("report reads a folder on a read-only file system", async () => {
  const cwd = folderWith();
  await tournament(cwd, "random", "saver", "--out", "out");
  const readOnly = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", join(cwd, "out"), join(cwd, "out")];
  expect(await run(cwd, ["report", "out", "--out", "public"], readOnly)).toMatchObject({ status: 0 });
  expect(await run(cwd, ["report", "out"], readOnly)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--out"),
  });
});

test("the time estimate goes by the matches played, and not by those found stored", () => {
  let nowMs = 0;
  const bar = new ProgressBar(() => nowMs);
  bar.update({ done: 500, reused: 500, total: 1001 });
  bar.update({ done: 501, reused: 500, total: 1001 });
  nowMs = 60_000;
  bar.update({ done: 601, reused: 500, total: 1001 });
  expect(bar.describe()).toBe("████████████░░░░░░░░ 601 of 1,001 matches, about 4 min left");
});
