import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { InputError } from "@arena/game";
import { compareBots, inspectGame, localExecutor, runMatch, runTournament } from "@arena/runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { pause } from "../../../test/support/pause";
import { testWith } from "../../../test/support/programs";
import { clusterExecutor, runWorker } from "../src";
import { playBatch } from "../src/worker/play-batch";
import { redisServer, until } from "./support";

const withRedis = testWith("redis");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const { rules } = await inspectGame(boulders);
const QUICK = { game: boulders, seed: "7", settings: { games: 20, practice: true }, time: "none", jobs: 1 };
const TOURNAMENT = { ...QUICK, entries: ["a=random", "b=random", "c=random"], rounds: 20 };

function startWorker({ url }, options = {}) {
  const stopper = new AbortController();
  const log = [];
  const onNotice = (line) => log.push(line);
  const done = runWorker({ url, games: [boulders], jobs: 1, signal: stopper.signal, onNotice, ...options });
  const stop = () => {
    stopper.abort();
    return done;
  };
  onTestFinished(stop);
  return { stop, heard: (text) => until(() => expect(log.join("\n")).toMatch(text)) };
}

function coordinate({ url }, options = {}) {
  const log = [];
  const executor = clusterExecutor({ url, onNotice: (line) => log.push(line), ...options });
  return { executor, log, heard: (text) => until(() => expect(log.join("\n")).toMatch(text)) };
}

function botOf(code) {
  const files = { "bot.cjs": Buffer.from(code) };
  return {
    hash: sha256(code),
    language: "javascript",
    main: "bot.cjs",
    files,
    ownsFolder: false,
    usesKit: true,
  };
}

const RANDOM = botOf(readFileSync(boulders.houseBots.random.file, "utf8"));
const dawdler = (ms) =>
  botOf(`const player = {
    play() { ${pause(ms)} return 1; }
  };
  module.exports = { default: { game: "boulders", createPlayer: () => player } };`);

async function open(executor, changes = {}) {
  const session = await executor.open({
    game: boulders,
    gameName: "boulders",
    rulesVersion: rules.rulesVersion,
    settings: { games: 1, practice: true },
    time: null,
    isolation: "context",
    memoryMb: 256,
    bots: [RANDOM],
    ...changes,
  });
  onTestFinished(() => session.close());
  return session;
}

function* jobsOf(count, bot = RANDOM, first = 0) {
  const player = { name: "bot", hash: bot.hash, params: {} };
  for (let id = first; id < first + count; id++)
    yield { id, seed: `${id}`, players: [player, player], replay: "never" };
}

async function playAll(session, jobs) {
  const results = [];
  for await (const { clocks, ...result } of session.play(jobs)) results.push(result);
  return results.sort((a, b) => a.id - b.id);
}

const keyOf = async (redis, part) => (await redis.ask("KEYS", `arena:*:${part}`))[0];
/** BullMQ numbers its jobs from this counter. */
const batchesSent = async (redis) => Number(await redis.ask("GET", await keyOf(redis, "id")));

describe("results", () => {
  withRedis(
    "two workers serve a swiss tournament and a comparison at once, as one machine would",
    async () => {
      const redis = await redisServer();
      startWorker(redis);
      startWorker(redis, { jobs: 2 });
      const swiss = { ...TOURNAMENT, entries: [...TOURNAMENT.entries, "d=random"], format: "swiss" };
      const comparison = { ...QUICK, newBot: "a=random", oldBot: "b=random", maxMatches: 100 };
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

  withRedis("a worker uses its own game, and no path that a run names", async () => {
    const redis = await redisServer();
    startWorker(redis);
    const { executor, log } = coordinate(redis);
    const elsewhere = {
      game: "/elsewhere/game.js",
      cwd: "/elsewhere",
      bots: [{ ...RANDOM, origin: "/elsewhere" }],
    };
    const session = await open(executor, elsewhere);
    expect(await playAll(session, jobsOf(5))).toEqual(await playAll(await open(localExecutor()), jobsOf(5)));
    const written = [
      await redis.ask("GET", await keyOf(redis, "contest")),
      await redis.ask("HVALS", await keyOf(redis, "bots")),
    ];
    expect(written.join()).not.toContain("elsewhere");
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
        if (seen.size === 1000) break;
      }
      expect(await batchesSent(redis)).toBeLessThan(500);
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
    const results = await playAll(session, [...jobsOf(2, slower), ...jobsOf(10, slow, 2)]);
    expect(results.map(({ faults }) => faults)).toEqual(Array(12).fill([null, null]));
    expect(await batchesSent(redis)).toBe(12);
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

describe("refusals", () => {
  function editedBoulders(change) {
    const code = `const { default: rules } = require(${JSON.stringify(boulders.module)});
      module.exports = { __esModule: true, default: { ...rules, ${change} } };`;
    return join(folderWith({ "game.cjs": code }), "game.cjs");
  }

  withRedis("a worker with other rules says so on both ends, and another plays the run", async () => {
    const redis = await redisServer();
    const odd = startWorker(redis, { games: [editedBoulders("rulesVersion: 99")] });
    const { executor, heard } = coordinate(redis);
    const running = runTournament({ ...TOURNAMENT, executor });
    await Promise.all([
      odd.heard(/refused: .* rules version 99/),
      heard(/refuses this run: .* rules version 99/),
    ]);
    startWorker(redis);
    expect((await running).standings).toEqual((await runTournament(TOURNAMENT)).standings);
  });

  withRedis("a worker that fails in the middle of a batch hands it back", async () => {
    const redis = await redisServer();
    startWorker(redis, { games: [editedBoulders('resolve() { throw new Error("spilt tea"); }')] });
    const { executor, heard } = coordinate(redis);
    const playing = playAll(await open(executor), jobsOf(6));
    await heard(/refuses this run: .*spilt tea/s);
    startWorker(redis);
    expect(await playing).toHaveLength(6);
  });

  withRedis("a run that every worker refuses ends with their reasons", async () => {
    const redis = await redisServer();
    startWorker(redis, { games: [editedBoulders('name: "pebbles"')] });
    const running = runTournament({ ...TOURNAMENT, executor: coordinate(redis, { patienceMs: 0 }).executor });
    await expect(running).rejects.toThrow(/every worker refuses.*no game "boulders", only pebbles/s);
    await until(async () => expect(await redis.keys()).toEqual([]));
  });

  const editContest = (change) => async (redis) => {
    const key = await keyOf(redis, "contest");
    await redis.ask("SET", key, JSON.stringify({ ...JSON.parse(await redis.ask("GET", key)), ...change }));
  };
  const editBot = async (redis) => {
    const key = await keyOf(redis, "bots");
    const [digest, parcel] = await redis
      .ask("HGETALL", key)
      .then((all) => (Array.isArray(all) ? all : Object.entries(all)[0]));
    await redis.ask("HSET", key, digest, parcel.replace('"usesKit":true', '"usesKit":false'));
  };
  const program = { ...RANDOM, language: "executable" };

  withRedis.each([
    ["a bot that differs from its digest", RANDOM, editBot, /does not match its digest/],
    [
      "a file outside the bot's folder",
      { ...RANDOM, files: { ...RANDOM.files, "../x": Buffer.of() } },
      null,
      /stay in its folder/,
    ],
    ["a main file that is not the bot's", { ...RANDOM, main: "../other.cjs" }, null, /not among its files/],
    ["another version's messages", RANDOM, editContest({ wireVersion: 99 }), /of version 99/],
    ["an unknown isolation", RANDOM, editContest({ isolation: "none" }), /malformed at isolation/],
    [
      "a setting out of range",
      RANDOM,
      editContest({ settings: { games: -1, practice: true } }),
      /the setting games/,
    ],
    ["another system's program", program, editContest({ platform: "aix ppc64" }), /compiled for aix ppc64/],
  ])("a worker refuses %s", async (_, bot, edit, reason) => {
    const redis = await redisServer();
    const { executor, heard } = coordinate(redis);
    await open(executor, { bots: [bot] });
    await edit?.(redis);
    await Promise.all([startWorker(redis).heard(reason), heard(reason)]);
  });

  withRedis("a malformed report stops the run, and is not counted", async () => {
    const redis = await redisServer();
    const session = await open(coordinate(redis).executor);
    const inbox = (await keyOf(redis, "lease")).replace(/lease$/, "inbox");
    await redis.ask("RPUSH", inbox, '{"kind":"played","batch":0,"elapsedMs":1,"results":[{"id":0}]}');
    await expect(playAll(session, jobsOf(1))).rejects.toThrow(/report is malformed at results.0.turns/);
  });
});

describe("the server", () => {
  withRedis.each([
    ["restarts with nothing", (redis) => redis.kill().then(redis.start)],
    ["is flushed", (redis) => redis.ask("FLUSHALL")],
    ["drops its clients", (redis) => redis.ask("CLIENT", "KILL", "TYPE", "normal")],
  ])("no match is lost or counted twice when it %s", async (_, upset) => {
    const redis = await redisServer();
    startWorker(redis);
    const { executor, log } = coordinate(redis);
    const slow = dawdler(60);
    const session = await open(executor, { bots: [slow] });
    const ids = [];
    for await (const { id } of session.play(jobsOf(8, slow))) if (ids.push(id) === 1) await upset(redis);
    expect(ids.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(log.join("\n")).toMatch(/Lost the queue.*The queue is back/s);
    await session.close();
    await until(async () => expect(await redis.keys()).toEqual([]));
  });

  withRedis.each(["wait", "2", "bots", "contest"])(
    "matches are sent again when the key %s is evicted",
    async (part) => {
      const redis = await redisServer();
      const { executor, log } = coordinate(redis, { patienceMs: 0 });
      const playing = playAll(await open(executor), jobsOf(6));
      await until(async () => expect(await redis.ask("DEL", (await keyOf(redis, part)) ?? "")).toBe(1));
      startWorker(redis);
      expect((await playing).map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5]);
      expect(log.join("\n")).toMatch(/lost keys of this run/);
      expect(log.join("\n")).not.toMatch(/refuses/);
    },
  );

  withRedis("an eviction policy and a user who may not run scripts are named", async () => {
    const redis = await redisServer();
    await redis.ask("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
    const { executor, log } = coordinate(redis);
    await open(executor);
    expect(log[0]).toMatch(/eviction policy allkeys-lru.*noeviction/);

    await redis.ask("ACL", "SETUSER", "plain", "on", ">word", "~*", "&*", "+@all", "-@scripting");
    const url = redis.url.replace("//", "//plain:word@");
    await expect(open(clusterExecutor({ url }))).rejects.toThrow(/does not let this user run scripts/);
    await expect(runWorker({ url, games: [boulders] })).rejects.toThrow(/does not let this user run scripts/);
  });

  withRedis("a database that does not exist is refused, and others' keys are left alone", async () => {
    const redis = await redisServer();
    await expect(open(clusterExecutor({ url: `${redis.url}/99` }))).rejects.toThrow(
      /DB index is out of range/,
    );
    await redis.ask("SET", "arena:mine:note", "kept");
    await redis.ask("SADD", "arena:runs", "*");
    await (await open(coordinate(redis).executor)).close();
    expect(await redis.ask("GET", "arena:mine:note")).toBe("kept");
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
});
