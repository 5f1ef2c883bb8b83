import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseReplay } from "@arena/game";
import { readResults } from "@arena/runner";
import { expect, test } from "vitest";
import { testWith } from "../../../test/support/programs";
import { BOTS, contents, execute, setUp } from "./results-folders";
import { bot, outcomeOf, QUICK, RANDOM } from "./tournament-bots";

test("more rounds go on from the stored seed, and end as one run would", async () => {
  const { run, out } = setUp();
  const first = await run();
  const longer = await run({ rounds: 6 });
  expect(longer.matches).toEqual({ total: 18, played: 6, reused: 12 });
  expect(outcomeOf(longer)).toEqual(outcomeOf(await run({ rounds: 6, seed: first.seed, out: undefined })));
  expect(readdirSync(out).sort()).toEqual([
    "matches.csv",
    "replays",
    "results.db",
    "results.lock",
    "site.lock",
    "standings.csv",
  ]);
});

test("with another seed, setting or clock nothing is reused", async () => {
  const { run } = setUp();
  for (const change of [{}, { seed: "other" }, { settings: { ...QUICK, games: 23 } }, { time: "3+1" }]) {
    const { matches } = await run({ seed: "s", rounds: 1, ...change });
    expect(matches.reused, JSON.stringify(change)).toBe(0);
  }
});

test("an edited bot's old matches are in neither the results nor the CSV, and come back with the old bot", async () => {
  const { run, cwd, out } = setUp();
  await run();
  const before = [...(await readResults(out)).matches];
  writeFileSync(join(cwd, "c.js"), bot(1000));
  const edited = await run();

  const { result, matches } = await readResults(out);
  expect(result).toEqual(edited);
  const ofC = [...matches].filter(({ names }) => names.includes("c"));
  expect(ofC.map(({ names, scores }) => scores[names.indexOf("c")])).toEqual(Array(8).fill(0));
  expect([...matches]).toHaveLength(12);
  expect(readFileSync(join(out, "matches.csv"), "utf8").trim().split("\r\n")).toHaveLength(13);

  writeFileSync(join(cwd, "c.js"), BOTS["c.js"]);
  expect((await run()).matches.played).toBe(0);
  expect([...(await readResults(out)).matches]).toEqual(before);
});

function sampleOf(matches) {
  const loss = ({ stage, names, winner }) =>
    winner !== null && `${stage} ${names[winner]} ${names[1 - winner]}`;
  const meeting = ({ stage, names }) => `${stage} ${names.toSorted()}`;
  const isFirst = (match, kind) =>
    kind(match) && matches.find((other) => kind(other) === kind(match)) === match;
  return matches.filter(
    (match) => isFirst(match, meeting) || isFirst(match, loss) || match.faults.some(Boolean),
  );
}

test("each side's first loss is kept, in the same files for any jobs and after a stop", async () => {
  const options = { seed: "s", rounds: 8, format: "knockout" };
  const [alone, together, resumed] = [setUp(), setUp(), setUp()];
  await alone.run(options);
  const matches = [...(await readResults(alone.out)).matches];
  expect(matches.filter(({ replay }) => replay)).toEqual(sampleOf(matches));
  // Five meetings, so any more replays are losses.
  expect(alone.replays().length).toBeGreaterThan(5);

  await together.run({ ...options, jobs: 2 });
  const stop = new AbortController();
  const onMatch = (_, { done }) => done === 13 && stop.abort();
  await expect(resumed.run({ ...options, onMatch, signal: stop.signal })).rejects.toThrow();
  await resumed.run(options);
  expect([together.replays(), resumed.replays()]).toEqual([alone.replays(), alone.replays()]);
});

test("playing a first loss again for its replay never changes a result of the same run", async () => {
  const moody = bot("[1, 2, 4][Math.floor(performance.now() * 1e6) % 3]");
  const { run, out } = setUp({ "a.js": RANDOM, "moody.js": moody });
  const heard = [];
  await run({
    rounds: 12,
    jobs: 2,
    onMatch: ({ round, scores }) => (heard[round] = scores),
  });
  expect([...(await readResults(out)).matches].map(({ scores }) => scores)).toEqual(heard);
});

test("a sample is each pairing's first match, first losses and forfeits, and asking for more fills in the rest", async () => {
  const { run, out, replays } = setUp({
    "a.js": RANDOM,
    "b.js": bot("this.fails ? -1 : 2", "fails = this.random.chance(0.4);"),
  });
  const options = { seed: "s", rounds: 12 };
  const bare = await run({ ...options, replays: "none" });
  expect(readdirSync(out)).not.toContain("replays");

  await run(options);
  const sampled = [...(await readResults(out)).matches];
  const wanted = sampleOf(sampled);
  expect(wanted.length).toBeGreaterThan(1);
  expect(sampled.filter(({ replay }) => replay)).toEqual(wanted);

  const all = await run({ ...options, replays: "all" });
  expect(all.matches.played).toBe(12 - wanted.length);
  expect(all.standings).toEqual(bare.standings);
  for (const { replay, seed, winner } of (await readResults(out)).matches) {
    expect(parseReplay(readFileSync(join(out, replay), "utf8"))).toMatchObject({ seed, winner });
  }

  const files = replays();
  rmSync(join(out, "replays", files[0]));
  expect((await run({ ...options, replays: "all" })).matches.played).toBe(1);
  expect(replays()).toEqual(files);
});

test("playing a match again for its replay never changes its result", async () => {
  const moody = `import { randomInt } from "node:crypto";\n${bot("randomInt(1, 1e9)")}`;
  const { run, out } = setUp({ "a.js": RANDOM, "moody.js": moody });
  const notices = [];
  const options = { rounds: 1, isolation: "process", onNotice: (message) => notices.push(message) };
  const first = await run({ ...options, replays: "none" });
  expect((await run({ ...options, replays: "all" })).standings).toEqual(first.standings);
  expect(notices).toEqual([expect.stringContaining("went differently")]);
  expect([...(await readResults(out)).matches][0].replay).toBeNull();
});

const SPOILINGS = [
  ["a newer schema", (out) => execute(out, "PRAGMA user_version = 99"), "its schema version is 99"],
  ["another program's database", (out) => execute(out, "PRAGMA application_id = 7"), "another program's"],
  [
    "a file that is no database",
    (out) => writeFileSync(join(out, "results.db"), "notes ".repeat(999)),
    "is damaged",
  ],
  [
    "a damaged page",
    (out) =>
      writeFileSync(join(out, "results.db"), readFileSync(join(out, "results.db")).fill(7, 12288, 16384)),
    "is damaged",
  ],
  [
    "a stranger's index.html",
    (out) => writeFileSync(join(out, "index.html"), "<h1>Mine</h1>"),
    "did not write it",
  ],
];

test("a folder that is not ours to write to is refused, and nothing is overwritten", async () => {
  const sound = setUp();
  await sound.run({ replays: "none" });
  for (const [what, spoil, message] of SPOILINGS) {
    const { run, out } = setUp();
    cpSync(sound.out, out, { recursive: true });
    spoil(out);
    const before = contents(out);
    await expect(run(), what).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
    expect(contents(out), what).toEqual(before);
  }
});

test("a stranger's standings.csv, or a file in the folder's place, is refused", async () => {
  const { run, out } = setUp({ ...BOTS, "out/standings.csv": "my,own\n" });
  await expect(run()).rejects.toThrow("did not write it");
  expect(readdirSync(out)).toEqual(["standings.csv"]);
  await expect(run({ out: "a.js" })).rejects.toThrow("as a folder for results");
});

test("a folder has no results until a tournament finishes in it, and keeps what an aborted one played", async () => {
  const { run, out } = setUp();
  await expect(readResults(out)).rejects.toThrow("there are no results in");
  const stop = new AbortController();
  let heard = 0;
  const onMatch = () => ++heard === 5 && stop.abort(new Error("stop"));
  await expect(run({ rounds: 15, signal: stop.signal, onMatch })).rejects.toThrow("stop");
  await expect(readResults(out)).rejects.toThrow("no tournament has finished");
  expect((await run({ rounds: 15 })).matches.reused).toBe(heard);
});

testWith("bubblewrap")("the sandbox warns when a stored seed meets changed entries", async () => {
  const { run, cwd } = setUp({ "a.js": RANDOM, "b.js": bot(1) });
  const notices = [];
  const options = { rounds: 1, isolation: "sandbox", onNotice: (message) => notices.push(message) };
  await run(options);
  await run(options);
  expect(notices).toEqual([]);
  writeFileSync(join(cwd, "b.js"), bot(2));
  await run(options);
  expect(notices).toEqual([expect.stringContaining("entries have changed")]);
});
