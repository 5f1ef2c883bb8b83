import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { describe, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { clusterExecutor, runWorker } from "../src";
import {
  coordinate,
  dawdler,
  jobsOf,
  keyOf,
  open,
  playAll,
  RANDOM,
  startWorker,
  TOURNAMENT,
  withRedis,
} from "./runs";
import { redisServer, until } from "./support";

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
    const playing = playAll(await open(executor), jobsOf(3));
    await Promise.all([
      odd.heard(/refused: .* rules version 99/),
      heard(/refuses this run: .* rules version 99/),
    ]);
    startWorker(redis);
    expect(await playing).toHaveLength(3);
  });

  withRedis("a worker refuses a game of your own until its copy is the same, with no restart", async () => {
    const redis = await redisServer();
    const [mine, theirs] = [editedBoulders('title: "Edited"'), editedBoulders('title: "Stale"')];
    const worker = startWorker(redis, { games: [theirs] });
    const play = (executor) =>
      runTournament({ ...TOURNAMENT, game: mine, entries: ["a=one.js", "b=one.js"], cwd, executor });
    const cwd = folderWith({
      "one.js": 'export default { game: "boulders", createPlayer: () => ({ play: () => 1 }) };',
    });
    await expect(play(coordinate(redis, { patienceMs: 0 }).executor)).rejects.toThrow(
      /copy of boulders differs/,
    );
    await worker.heard(/refused: .* differs from the run's/);
    writeFileSync(theirs, readFileSync(mine, "utf8").replaceAll("\n", "\r\n"));
    expect((await play(coordinate(redis).executor)).matches.played).toBe(6);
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
  // The cases of these two tests run side by side, since each waits for several real ticks.
  const UPSETS = [
    ["restarts with nothing", (redis) => redis.kill().then(redis.start)],
    ["is flushed", (redis) => redis.ask("FLUSHALL")],
    ["drops its clients", (redis) => redis.ask("CLIENT", "KILL", "TYPE", "normal")],
  ];
  withRedis("no match is lost or counted twice when it restarts, is flushed or drops its clients", () =>
    Promise.all(
      UPSETS.map(async ([what, upset]) => {
        const redis = await redisServer();
        startWorker(redis);
        const { executor, log } = coordinate(redis);
        const slow = dawdler(60);
        const session = await open(executor, { bots: [slow] });
        const ids = [];
        for await (const { id } of session.play(jobsOf(8, slow))) if (ids.push(id) === 1) await upset(redis);
        expect(ids.sort(), what).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
        expect(log.join("\n"), what).toMatch(/Lost the queue.*The queue is back/s);
        await session.close();
        await until(async () => expect(await redis.keys()).toEqual([]));
      }),
    ),
  );

  withRedis("matches are sent again when a key is evicted", () =>
    Promise.all(
      ["wait", "2", "bots", "contest"].map(async (part) => {
        const redis = await redisServer();
        const { executor, log } = coordinate(redis, { patienceMs: 0 });
        const playing = playAll(await open(executor), jobsOf(6));
        await until(async () => expect(await redis.ask("DEL", (await keyOf(redis, part)) ?? "")).toBe(1));
        startWorker(redis);
        expect(
          (await playing).map(({ id }) => id),
          part,
        ).toEqual([0, 1, 2, 3, 4, 5]);
        expect(log.join("\n"), part).toMatch(/lost keys of this run/);
        expect(log.join("\n")).not.toMatch(/refuses/);
      }),
    ),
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
});
