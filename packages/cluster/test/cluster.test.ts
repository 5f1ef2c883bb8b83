import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { boulders } from "@arena/bots";
import { InputError } from "@arena/game";
import { compareBots, localExecutor, runMatch, runTournament } from "@arena/runner";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { SEARCHERS } from "../../runner/test/wasm-bots";
import { clusterExecutor } from "../src";
import { playBatch } from "../src/worker/worker-bots";
import {
  batchesSent,
  coordinate,
  dawdler,
  jobsOf,
  keyOf,
  open,
  playAll,
  QUICK,
  RANDOM,
  startWorker,
  TOURNAMENT,
  withRedis,
} from "./runs";
import { redisServer, until } from "./support";

describe("results", () => {
  withRedis(
    "two workers serve a swiss tournament and a comparison at once, as one machine would",
    async () => {
      const redis = await redisServer();
      startWorker(redis);
      startWorker(redis);
      const swiss = {
        ...TOURNAMENT,
        entries: [...TOURNAMENT.entries, "d=random"],
        format: "swiss",
        rounds: 3,
      };
      const comparison = { ...QUICK, newBot: "a=random", oldBot: "b=random", maxMatches: 20 };
      const { executor } = coordinate(redis);
      const far = await Promise.all([
        runTournament({ ...swiss, executor }),
        compareBots({ ...comparison, executor }),
      ]);
      expect(far[0].standings).toEqual((await runTournament(swiss)).standings);
      expect(far[1]).toEqual(await compareBots(comparison));
      await until(async () => expect(await redis.keys()).toEqual([]));
    },
  );

  withRedis("a worker sends the replays that one machine would keep", async () => {
    const redis = await redisServer();
    startWorker(redis);
    const [far, near] = [folderWith(), folderWith()];
    await runTournament({ ...TOURNAMENT, out: far, executor: coordinate(redis).executor });
    await runTournament({ ...TOURNAMENT, out: near });
    const replaysIn = (out) => readdirSync(join(out, "replays")).sort();
    // Each of the six sides loses at some point.
    expect(replaysIn(far).length).toBeGreaterThanOrEqual(6);
    expect(replaysIn(far)).toEqual(replaysIn(near));
  });

  withRedis("a worker tells a bot its time left", async () => {
    const redis = await redisServer();
    startWorker(redis);
    const source = `import { timeLeftMs } from "@arena/bot-sdk";
      export default { game: "boulders", createPlayer: (context) => ({ play: () => (timeLeftMs(context) > 500_000 ? 2 : 4) }) };`;
    const { standings } = await runTournament({
      ...QUICK,
      cwd: folderWith({ "asker.js": source }),
      entries: ["asker.js", "constant"],
      rounds: 1,
      time: { bankMs: 900_000, incrementMs: 1 },
      executor: coordinate(redis).executor,
    });
    expect(standings[0]).toMatchObject({ name: "asker", losses: 0, draws: 0, forfeits: 0 });
  });

  withRedis(
    "as WebAssembly, a worker gives bots that search the clock readings that one machine does",
    async () => {
      const redis = await redisServer();
      startWorker(redis);
      const entries = Object.keys(SEARCHERS);
      const options = {
        ...QUICK,
        cwd: folderWith(SEARCHERS),
        entries,
        rounds: 1,
        time: "0.02+0.002",
        isolation: "wasm",
      };
      const far = await runTournament({ ...options, executor: coordinate(redis).executor });
      expect(far.forfeits).toEqual([]);
      expect(far.clocks[0].meanMs).toBeGreaterThan(1);
      expect(far.clocks).toEqual((await runTournament(options)).clocks);
    },
  );

  withRedis("a worker uses its own game, and no path that a run names", async () => {
    const redis = await redisServer();
    startWorker(redis);
    const { executor, log } = coordinate(redis);
    const rules = `require(${JSON.stringify(boulders.module)}).default`;
    const cwd = folderWith({ "elsewhere/game.js": `export default { ...${rules}, score: () => 99 };` });
    const elsewhere = {
      game: "elsewhere/game.js",
      cwd,
      bots: [{ ...RANDOM, origin: "/elsewhere" }],
    };
    const session = await open(executor, elsewhere);
    expect(await playAll(session, jobsOf(5))).toEqual(await playAll(await open(localExecutor()), jobsOf(5)));
    const written = [
      await redis.ask("GET", await keyOf(redis, "contest")),
      await redis.ask("HVALS", await keyOf(redis, "bots")),
    ];
    expect(written.join()).not.toMatch(RegExp(`elsewhere|${basename(cwd)}`));
    expect(log[0]).toMatch("may read files beside it");
  });
});

describe("batches", () => {
  withRedis(
    "short matches are batched, an endless stream is read lazily, and the session goes on",
    async () => {
      const redis = await redisServer();
      startWorker(redis);
      const session = await open(coordinate(redis).executor);
      let taken = 0;
      function* endless() {
        for (const job of jobsOf(Number.POSITIVE_INFINITY)) {
          taken++;
          yield job;
        }
      }
      const seen = new Set();
      for await (const { id } of session.play(endless())) {
        expect(seen.has(id)).toBe(false);
        // One slot has four batches out, and one being consumed.
        expect(taken - seen.add(id).size).toBeLessThanOrEqual(5 * 500);
        if (seen.size === 200) break;
      }
      expect(await batchesSent(redis)).toBeLessThan(100);
      // These ids were also in the first call, whose late results must not be taken for theirs.
      const ids = (await playAll(session, jobsOf(3, RANDOM, taken - 3))).map(({ id }) => id);
      expect(ids).toEqual([taken - 3, taken - 2, taken - 1]);
    },
  );

  withRedis("long matches go one at a time, and overlap on a worker without harm", async () => {
    const redis = await redisServer();
    startWorker(redis, { jobs: 2 });
    const [slow, slower] = [dawdler(40), dawdler(150)];
    const session = await open(coordinate(redis).executor, { bots: [slow, slower] });
    const results = await playAll(session, [...jobsOf(2, slower), ...jobsOf(4, slow, 2)]);
    expect(results.map(({ faults }) => faults)).toEqual(Array(6).fill([null, null]));
    expect(await batchesSent(redis)).toBe(6);
  });

  test("a worker starts no more of a batch that turns out slow", async () => {
    const slow = dawdler(25);
    const { signal } = new AbortController();
    const session = await open(localExecutor({ jobs: 1 }), { bots: [slow] });
    const batch = { batch: 0, jobs: [...jobsOf(100, slow)], digests: { [slow.hash]: slow.hash } };
    const { results } = await playBatch(session, batch, signal);
    expect(results.length).toBeLessThan(100);
  });

  withRedis("the rest of a batch is sent again, and a second answer to it is ignored", async () => {
    const redis = await redisServer();
    const session = await open(coordinate(redis).executor);
    const key = (await keyOf(redis, "lease")).replace(/lease$/, "");
    const clock = { startupMs: 0, usedMs: 0, slowestMs: 0 };
    const sample = { ...(await playAll(await open(localExecutor()), jobsOf(1)))[0], clocks: [clock, clock] };
    // We stand in for the workers. Each batch gets only its first match played, and that is reported twice.
    const playing = playAll(session, jobsOf(12));
    let largest = 0;
    for (let number = 1; number <= 12; number++) {
      const { batch, jobs } = await until(async () => {
        const data = await redis.ask("HGET", `${key}${number}`, "data");
        expect(data).not.toBeNull();
        return JSON.parse(data);
      });
      largest = Math.max(largest, jobs.length);
      const report = JSON.stringify({
        kind: "played",
        batch,
        elapsedMs: 1,
        results: [{ ...sample, id: jobs[0].id }],
      });
      await redis.ask("RPUSH", `${key}inbox`, report, report);
    }
    expect((await playing).map(({ id }) => id)).toEqual([...Array(12).keys()]);
    expect(largest).toBeGreaterThan(1);
  });
});

withRedis("a project's data and empty folders reach a worker", async () => {
  const redis = await redisServer();
  startWorker(redis);
  const cwd = folderWith({
    "project/src/bot.js": `import fs from "node:fs"; import { BouldersBot } from "@arena/bot-sdk";
      fs.writeFileSync("cache/move", fs.readFileSync("data/move"));
      export default class extends BouldersBot { play() { return Number(fs.readFileSync("cache/move")); } }`,
    "project/data/move": "4",
    "project/cache/.gitkeep": "",
  });
  const { executor } = coordinate(redis);
  const settings = { games: 1, practice: true };
  const { players } = await runMatch({
    game: boulders,
    cwd,
    bots: ["project", "random"],
    settings,
    executor,
  });
  expect(players[0].actions).toEqual([4]);
});

test.each([
  "localhost:6379",
  "http://:hunter2@127.0.0.1",
  "redis://:hunter2/x@127.0.0.1",
  "redis://me:12#hunter2@127.0.0.1",
  "redis://:hunter2%@127.0.0.1",
  "redis://127.0.0.1?password=hunter2",
])("the URL %s is refused without being quoted", (url) => {
  expect(() => clusterExecutor({ url })).toThrow(InputError);
  expect(() => clusterExecutor({ url })).toThrow(/^(?!.*hunter2).*must look like redis:/);
});
