import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runWorker } from "@arena/cluster";
import { readResults } from "@arena/runner";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { gate } from "../../../test/support/gate";
import { testWith } from "../../../test/support/programs";
import { redisServer } from "../../cluster/test/support";
import { typescriptBot } from "../../runner/test/support";
import { formOf } from "./client.mjs";
import { startServerProcess } from "./server-process.mjs";
import { Member, QUICK, script, startContest, until, visit, withDatabase } from "./support";

const PASSWORD = "long enough";

async function startProcess(options, prefix) {
  const server = await startServerProcess("boulders", { ...QUICK, ...options }, prefix);
  onTestFinished(server.kill);
  return server;
}

const matchesOf = (client) => client.all("/api/matches", "matches");
const countOf = async ({ admin }) => (await admin.get("/api/ladder")).matches;
const untilMatches = (contest, count) =>
  until(async () => expect((await matchesOf(contest.admin)).length).toBeGreaterThanOrEqual(count));

/** Every match is listed once, and counted once for each of its versions. The ladder must be paused. */
async function expectCountedOnce(contest, names) {
  const matches = (await matchesOf(contest.admin)).filter(({ kind }) => kind === "ladder");
  expect(new Set(matches.map(({ seed }) => seed)).size).toBe(matches.length);
  await until(async () => expect(await countOf(contest)).toBe(matches.length));
  for (const name of names) {
    const [{ wins, draws, losses }] = (await contest.admin.get(`/api/versions?entrant=${name}`)).versions;
    const own = matches.filter(({ players }) => players.some((player) => player.name === name));
    expect(wins + draws + losses).toBe(own.length);
  }
}

test("after kill -9 in checks, on the ladder and in the finals, a contest goes on, and so does its backup", async () => {
  const options = { dir: folderWith(), time: "600+0", finals: { rounds: 2 } };
  let server: Awaited<ReturnType<typeof startProcess>>;
  async function restart() {
    await server?.kill();
    server = await startProcess(options);
    return visit(server);
  }
  // In the finals, cy holds up her third match until the server has been killed.
  const [hold, inFinals] = [gate(2), join(folderWith(), "in-finals")];
  const cy = typescriptBot(`if (require("node:fs").existsSync(${JSON.stringify(inFinals)})) { ${hold.code} }
    return this.random.pick([2, 4, 4]);`);
  const bots = { ada: script(1, 2, 4), bob: script(1, 2, 2), cy };
  const names = Object.keys(bots);

  let contest = await restart();
  const members = [];
  for (const name of names) members.push(await contest.as(name));
  const receipts = await Promise.all(members.map((member) => member.upload(bots[member.name])));
  expect(receipts.map(({ status }) => status)).toEqual(["checking", "checking", "checking"]);
  contest = await restart();
  for (const [index, name] of names.entries()) {
    // The token is from before the crash.
    const member = Object.assign(await contest.as(name), { token: members[index].token });
    expect((await member.verdictOn(receipts[index])).status).toBe("accepted");
    expect(String(await member.get(`/api/versions/${receipts[index].id}/source`))).toBe(bots[name]);
  }

  await untilMatches(contest, 3);
  const before = await matchesOf(contest.admin);
  contest = await restart();
  await untilMatches(contest, before.length + 2);
  const backup = await contest.download("backup");
  await contest.pause();
  expect((await matchesOf(contest.admin)).slice(-before.length)).toEqual(before);
  await expectCountedOnce(contest, names);

  writeFileSync(inFinals, "");
  await contest.admin.post("/api/admin/finals");
  await hold.reached();
  await until(async () => expect((await contest.admin.get("/api/finals")).progress.done).toBeGreaterThan(1));
  await server.kill();
  hold.open();
  contest = await restart();
  const finals = await contest.finalsDone();
  const { result } = await readResults(join(options.dir, "finals/results"));
  expect(result.matches.total).toBe(6);
  expect(result.matches.reused).toBeGreaterThan(0);
  const countStored = (database) => database.number("SELECT count(*) FROM matches WHERE kind = 'finals'");
  expect(await withDatabase(options.dir, countStored)).toBe(6);
  expect(await server.close()).toBe(0);

  // The backup was taken while the ladder played. It has the same seed, and its finals are never interrupted.
  const restored = await startContest({ ...options, dir: folderWith(backup) });
  await restored.pause();
  await expectCountedOnce(restored, names);
  expect((await restored.visitor.get(`/api/matches/${before[0].id}/replay`)).seed).toBe(before[0].seed);
  expect(await restored.playFinals()).toEqual(finals);
});

testWith("bubblewrap")("a full disk pauses play, refuses uploads and tells the organiser", async () => {
  const disk = folderWith();
  // The contest gets a small disk of its own, which this process can reach only by way of /proc.
  const prefix = [
    "bwrap",
    "--dev-bind",
    "/",
    "/",
    "--die-with-parent",
    "--size",
    `${2 ** 23}`,
    "--tmpfs",
    disk,
  ];
  const server = await startProcess({ dir: disk, adminPassword: PASSWORD }, prefix);
  const enter = async (path, name) => {
    const body = { name, password: PASSWORD, joinCode: QUICK.joinCode };
    return new Member(server.localUrl, (await new Member(server.localUrl).post(path, body)).token);
  };
  const admin = await enter("/api/sessions", "admin");
  const [ada, bob] = [await enter("/api/accounts", "ada"), await enter("/api/accounts", "bob")];
  const alerts = async () => (await admin.get("/api/admin")).alerts.map(({ code }) => code).sort();
  await Promise.all([ada.handIn(script(1)), bob.handIn(script(3))]);
  await untilMatches({ admin }, 1);

  const filler = `/proc/${server.pid}/root${disk}/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(2 ** 23))).toThrow(/ENOSPC/);
  await until(async () => expect(await alerts()).toContain("low-disk"));
  await until(async () => expect((await admin.get("/api/admin")).queue.playing).toBe(0));
  expect((await ada.get("/api/contest")).isPaused).toBe(true);
  const { status, json } = await ada.send("POST", "/api/versions", formOf(script(2).padEnd(2 ** 19)));
  expect([status, json.error.message]).toEqual([
    507,
    expect.stringMatching(/disk is full, so this was not saved/),
  ]);
  expect((await ada.get("/api/versions")).versions).toHaveLength(1);

  const { length } = await matchesOf(admin);
  rmSync(filler);
  expect((await ada.handIn(script(2))).status).toBe("accepted");
  await untilMatches({ admin }, length + 1);
  await until(async () => expect(await alerts()).toEqual(["no-sandbox"]));
});

testWith("redis")(
  "a lost worker or queue pauses play and tells the organiser, until it is back",
  async () => {
    const redis = await redisServer();
    function startWorker() {
      const stop = new AbortController();
      const done = runWorker({ url: redis.url, games: [boulders], jobs: 1, signal: stop.signal });
      const end = () => Promise.all([stop.abort(), done]);
      onTestFinished(end);
      return end;
    }
    const contest = await startContest({ queue: { url: redis.url } });
    const untilAlert = (message) =>
      until(async () => expect(await contest.alerts()).toEqual(message ? [{ code: "queue", message }] : []));
    const isPaused = async () => (await contest.visitor.get("/api/contest")).isPaused;

    const stopWorker = startWorker();
    const [ada] = await contest.enter({ ada: script(1), bob: script(2) });
    await untilMatches(contest, 1);
    await stopWorker();
    // The ladder may have played enough by now.
    await ada.post("/api/challenges", { opponent: "bob" });
    await untilAlert(expect.stringMatching(/^No worker is serving/));
    expect(await isPaused()).toBe(true);

    const { length } = await matchesOf(contest.admin);
    startWorker();
    await untilMatches(contest, length + 1);
    await contest.pause();
    await expectCountedOnce(contest, ["ada", "bob"]);

    await redis.kill();
    await untilAlert(expect.stringMatching(/queue at redis:/));
    await redis.start();
    await untilAlert(null);
  },
);

test("a server that is stopped while its threads read the database ends well", async () => {
  const dir = folderWith();
  for (const answered of [0, 5, 10]) {
    const server = await startServerProcess("boulders", { ...QUICK, dir });
    const { admin } = await visit(server);
    await admin.get("/api/admin/marks");
    const asked = Array.from({ length: 60 }, () => admin.get("/api/admin/marks"));
    await asked[answered];
    const [status] = await Promise.all([server.close(), Promise.allSettled(asked)]);
    expect(status).toBe(0);
  }
});
