import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { bot, ladder, QUICK, RANDOM } from "./tournament-bots";

function run(files, options = {}) {
  const cwd = options.cwd ?? folderWith(files);
  return runTournament({
    game: boulders,
    settings: QUICK,
    seed: "s",
    jobs: 1,
    cwd,
    entries: Object.keys(files),
    ...options,
  });
}

test("without a folder, it reports every match and writes nothing", async () => {
  const cwd = folderWith(ladder(3));
  const heard = [];
  const result = await run(ladder(3), {
    cwd,
    rounds: 2,
    onMatch: (match, progress) => heard.push({ match, progress }),
  });

  expect(result.standings.map(({ name, rank, points, margin }) => [rank, name, points, margin])).toEqual([
    [1, "b2", 4, 21],
    [2, "b1", 2, 0],
    [3, "b0", 0, -21],
  ]);
  expect(result.pairings[0]).toEqual({
    a: "b0",
    b: "b1",
    wins: 0,
    draws: 0,
    losses: 2,
    margin: -21,
    distinct: 1,
  });
  expect(heard.map(({ progress }) => progress)).toEqual(
    [1, 2, 3, 4, 5, 6].map((done) => ({ done, reused: 0, total: 6 })),
  );
  const second = heard.find(({ match }) => match.round === 1 && !match.names.includes("b2")).match;
  expect(second.seed).toBe(createHash("sha256").update('["s","b0","b1",1]').digest("hex").slice(0, 32));
  expect(readdirSync(cwd)).toEqual(["bots"]);
});

test("a program's own scheduler decides who meets, and a second meeting has new seeds", async () => {
  const seeds = new Set();
  const format = ({ names, stages }) => {
    if (stages.length === 2) return null;
    if (stages.length === 1) expect(stages[0]).toEqual([{ a: "b2", b: "b0", wins: 3, draws: 0, losses: 0 }]);
    return { name: "duel", pairs: [[names[2], names[0]]] };
  };
  const result = await run(ladder(3), { format, rounds: 3, onMatch: ({ seed }) => seeds.add(seed) });
  expect(seeds.size).toBe(6);
  expect(result.format).toBe("custom");
  expect(result.standings.map(({ name, points, nash }) => [name, points, nash])).toEqual([
    ["b2", 6, null],
    ["b1", 0, null],
    ["b0", 0, null],
  ]);
});

test.each([
  [[["b0", "nobody"]], 'names "nobody", which is not one of the bots'],
  [[["b0", "b0"]], "with itself"],
  [[], "has no pairs"],
])("a scheduler that asks for %j is refused", async (pairs, message) => {
  await expect(run(ladder(2), { format: () => ({ name: "x", pairs }) })).rejects.toThrow(message);
});

test("a gauntlet plays the first entry against the rest", async () => {
  const result = await run(ladder(4), {
    entries: ["bots/b1.js", "bots/b3.js", "bots/b0.js"],
    format: "gauntlet",
  });
  expect(result.pairings.map(({ a, b }) => a + b)).toEqual(["b0b1", "b1b3"]);
  expect(result.standings.map(({ name }) => name)).toEqual(["b3", "b1", "b0"]);
});

test("chance repeats in matches of one game all count", async () => {
  const result = await run(
    { "a.js": RANDOM, "b.js": RANDOM },
    { settings: { games: 1, practice: true }, rounds: 100 },
  );
  expect(result.pairings[0].distinct).toBe(100);
  expect(result.notes.join()).not.toContain("distinct");
});

test("a forfeit loses, stays out of margins, and is summed up without the log", async () => {
  const crasher = bot('view.game === 7 ? (console.log("secret"), view.nothing.here) : 11');
  const result = await run({ "crasher.js": crasher, "ten.js": bot(10) }, { rounds: 3 });
  expect(result.standings).toMatchObject([
    { name: "ten", wins: 3, forfeits: 0, margin: null },
    { name: "crasher", losses: 3, forfeits: 3, margin: null },
  ]);
  expect(result.forfeits).toMatchObject([
    { name: "crasher", count: 3, opponent: "ten", fault: { kind: "crash", turn: 7 } },
  ]);
  expect(JSON.stringify(result)).not.toContain("secret");
});

test("close top places are pointed out, and clear ones are not", async () => {
  const files = { "a.js": RANDOM, "b.js": RANDOM, "far.js": bot("1000 + this.random.int(9)") };
  const { notes } = await run(files, { rounds: 30 });
  expect(notes).toEqual([expect.stringMatching(/^[ab] and [ab] are not statistically separated/)]);
});

test.each([
  [{ rounds: 0 }, "rounds must be a whole number from 1 to 1,000,000, got 0"],
  [{ rounds: 1e6, entries: [..."abcdef"] }, "15,000,000 matches or more, and the limit is 10,000,000"],
  [{ format: "knokout" }, "Did you mean knockout?"],
  [{ replays: "some" }, "replays cannot be"],
  [{ stages: 3 }, "only the swiss format"],
  [{ entries: "random" }, "entries must be a list"],
  [{ entries: ["random"] }, "at least two bots, and found only random"],
])("%j is refused", async (options, message) => {
  await expect(run({}, { entries: ["random", "champion"], ...options })).rejects.toThrow(message);
});

test("aborting throws the signal's reason", async () => {
  const stop = new AbortController();
  const onMatch = () => stop.abort(new Error("enough"));
  await expect(run(ladder(2), { rounds: 1e6, signal: stop.signal, onMatch })).rejects.toThrow("enough");
});
