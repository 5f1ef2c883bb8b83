// An open session behaves the same on this machine and on a cluster.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { clusterExecutor, runWorker } from "@arena/cluster";
import { localExecutor, openSession, runMatch, snapshotBot } from "@arena/runner";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { redisServer } from "../packages/cluster/test/support";
import { bareCpp, isAlive, SHORT, typescriptBot } from "../packages/runner/test/support";
import { folderWith } from "./support/folders";
import { pause } from "./support/pause";
import { testWith } from "./support/programs";
import { until } from "./support/until";

function startWorker(url, options = {}) {
  const stop = new AbortController();
  const done = runWorker({ url, games: [boulders], jobs: 1, signal: stop.signal, ...options });
  onTestFinished(() => stop.abort() ?? done);
}

async function cluster(options) {
  const { url } = await redisServer();
  startWorker(url, options);
  return clusterExecutor({ url });
}

async function open(executor, files = {}, options = {}) {
  const cwd = folderWith(files);
  const session = await openSession({
    game: boulders,
    settings: SHORT,
    time: null,
    jobs: 1,
    cwd,
    executor,
    ...options,
  });
  onTestFinished(() => session.close());
  return { session, cwd };
}

function* jobsOf(count, first, second = first) {
  const players = [first, second].map(({ hash }, seat) => ({ name: `seat ${seat}`, hash, params: {} }));
  for (let id = 0; id < count; id++) yield { id, seed: `${id}`, players, replay: "never" };
}

async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list.sort((a, b) => a.id - b.id);
}

describe.each([
  ["on this machine", [], async () => undefined],
  ["on a cluster", ["redis"], cluster],
])("a session %s", (_, programs, executorOf) => {
  const it = testWith(...programs);

  it("gives each bot's verdict as a value, and plays a bot that joins late as a match would", async () => {
    const { session, cwd } = await open(await executorOf(), {
      "typo.ts": typescriptBot("return (;"),
      "throws.ts": typescriptBot("return 1;", 'throw new Error("at the top");'),
      "init.ts": typescriptBot('return 1; } init() { throw new Error("in init");'),
      "good.ts": typescriptBot('return this.random.pick([1, 2]); } init() { this.param("zeal", 2, 1, 3);'),
    });
    const verdicts = await Promise.all(
      ["typo.ts", "throws.ts", "init.ts", "good.ts", "random"].map((bot) => session.add(bot)),
    );
    expect(verdicts).toMatchObject([
      { ok: false, step: "build", reason: expect.stringContaining("typo.ts:4") },
      { ok: false, step: "load", reason: expect.stringContaining("at the top") },
      { ok: false, step: "start", reason: expect.stringContaining("in init") },
      { ok: true, parameters: [{ name: "zeal", default: 2, min: 1, max: 3 }] },
      { ok: true, parameters: [] },
    ]);
    const [{ scores }] = await all(session.play(jobsOf(1, verdicts[3], verdicts[4])));
    const replay = await runMatch({
      game: boulders,
      settings: SHORT,
      cwd,
      seed: 0,
      bots: ["good.ts", "random"],
    });
    expect(scores).toEqual(replay.players.map(({ score }) => score));
  });

  it("ends one stream and its bot, while the others go on", async () => {
    const mark = join(folderWith(), "pid");
    const hang = `require("fs").writeFileSync(${JSON.stringify(mark)}, String(process.pid)); ${pause(600_000)}`;
    const { session } = await open(
      await executorOf({ jobs: 2 }),
      { "hangs.ts": typescriptBot(hang) },
      { jobs: 2 },
    );
    const [hangs, random] = await Promise.all([session.add("hangs.ts"), session.add("random")]);
    // Quick matches first, so that the pool has begun to send its processes work ahead.
    await all(session.play(jobsOf(50, random)));

    const stop = new AbortController();
    const hung = all(session.play(jobsOf(1, hangs, random), stop.signal)).catch((error) => error);
    await until(() => expect(readFileSync(mark, "utf8")).not.toBe(""));
    const ids = [...Array(40).keys()];
    expect((await all(session.play(jobsOf(40, random)))).map(({ id }) => id)).toEqual(ids);

    const beside = all(session.play(jobsOf(40, random)));
    for await (const _ of session.play(jobsOf(Number.POSITIVE_INFINITY, random))) break;
    stop.abort("enough");
    expect(await hung).toBe("enough");
    expect((await beside).map(({ id }) => id)).toEqual(ids);
    await until(() => expect(isAlive(Number(readFileSync(mark, "utf8")))).toBe(false));
  });

  it("finishes the jobs of a dropped bot, and takes no more of them", async () => {
    const { session } = await open(await executorOf());
    const bot = await session.add("random");
    await session.add("random");
    await session.drop(bot.hash);
    const playing = session.play(jobsOf(1, bot))[Symbol.asyncIterator]().next();
    await session.drop(bot.hash);
    expect((await playing).value).toMatchObject({ turns: 20, faults: [null, null] });
    await expect(all(session.play(jobsOf(1, bot)))).rejects.toMatchObject({ code: "unknown-bot" });
    await expect(session.drop(bot.hash)).rejects.toMatchObject({ code: "unknown-bot" });
    expect(await all(session.play(jobsOf(2, await session.add("random"))))).toHaveLength(2);
  });

  it("ends its streams when it is closed", async () => {
    const { session } = await open(await executorOf(), { "hangs.ts": typescriptBot("for (;;);") });
    const hung = all(session.play(jobsOf(1, await session.add("hangs.ts")))).catch((error) => error);
    await session.close();
    expect(await hung).toMatchObject({ code: "session-closed" });
    await expect(session.add("random")).rejects.toMatchObject({ code: "session-closed" });
  });

  testWith(...programs, "compiler")("keeps no file of a bot that was dropped or rejected", async () => {
    const files = { "a.cpp": bareCpp(""), "bad.cpp": "int main() { return 3; }" };
    const [executor, cwd, disk] = [await executorOf(), folderWith(files), folderWith()];
    for (const name of ["TMPDIR", "ARENA_CACHE"]) vi.stubEnv(name, disk);
    onTestFinished(() => vi.unstubAllEnvs());
    const { session } = await open(executor, {}, { cwd });
    const traces = () =>
      readdirSync(disk, { recursive: true }).filter((path) => /bot-\d|arena-bot/.test(path));

    expect(await session.add("bad.cpp")).toMatchObject({ ok: false, step: "start" });
    const bot = await session.add("a.cpp");
    await all(session.play(jobsOf(2, bot)));
    expect(traces()).not.toEqual([]);
    await session.drop(bot.hash);
    await until(() => expect(traces()).toEqual([]));
  });
});

test("a snapshot is what was on disk when it was taken, and serves any executor", async () => {
  const cwd = folderWith({ "mine.ts": typescriptBot("return 2;") });
  const snapshot = await snapshotBot({ game: boulders, bot: "mine.ts", cwd });
  writeFileSync(join(cwd, "mine.ts"), typescriptBot("return 4;"));
  const { session } = await open(localExecutor());
  const [{ scores }] = await all(
    session.play(jobsOf(1, await session.add(snapshot), await session.add("constant"))),
  );
  expect(scores).toEqual([20, 0]);
  await expect(snapshotBot({ game: boulders, bot: "absent.ts", cwd })).rejects.toMatchObject({
    code: "broken-bot",
  });
  await expect(snapshotBot({ game: boulders, bot: "me=mine.ts", cwd })).rejects.toMatchObject({
    code: "bad-option",
  });
});

testWith("redis")("a late bot that no worker can load ends only its own stream", async () => {
  const mark = join(folderWith({ here: "" }), "here");
  const needsMark = `require("fs").readFileSync(${JSON.stringify(mark)});`;
  const { session } = await open(await cluster(), { "fussy.ts": typescriptBot("return 1;", needsMark) });
  const [fussy, random] = await Promise.all([session.add("fussy.ts"), session.add("random")]);
  rmSync(mark);
  await expect(all(session.play(jobsOf(3, fussy, random)))).rejects.toThrow(
    /no worker can play seat 0.*ENOENT/s,
  );
  expect(await all(session.play(jobsOf(3, random)))).toHaveLength(3);
});

test("a job with bad parameters is refused", async () => {
  const { session } = await open(undefined, {
    "bot.ts": typescriptBot('return 1; } init() { this.param("zeal", 2, 1, 3);'),
  });
  const { hash } = await session.add("bot.ts");
  for (const [params, message] of [
    [{ zeal: 4 }, /goes from 1 to 3, got 4/],
    [{ zeal: "2" }, /goes from 1 to 3, got "2"/],
    [{ zael: 2 }, /Did you mean zeal/],
  ]) {
    const player = { name: "bot", hash, params };
    await expect(
      all(session.play([{ id: 0, seed: "0", players: [player, player], replay: "never" }])),
    ).rejects.toThrow(message);
  }
  await expect(all(session.play((async function* () {})()))).rejects.toMatchObject({ code: "bad-option" });
});
