// What an open session holds after 200 bots have come and gone, and after 2,000. It needs Linux and Python, and for
// "cluster" redis-server. Usage: node bench/session.mjs [local|cluster] [BOTS]
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { boulders } from "@arena/bots";
import { clusterExecutor, runWorker } from "@arena/cluster";
import { openSession } from "@arena/runner";
import { Redis } from "ioredis";
import { startRedis } from "../packages/cluster/test/redis-server.mjs";
import { sdkBot } from "./throughput/strategies.mjs";

const [where = "local", count = 2000] = process.argv.slice(2);
const AT_ONCE = 10;
setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const scratch = mkdtempSync(join(tmpdir(), "arena-bench-"));
const [sources, disk] = ["sources", "disk"].map((name) => join(scratch, name));
for (const folder of [sources, disk]) mkdirSync(folder);
process.env.TMPDIR = process.env.ARENA_CACHE = disk;

/** Each is different, and carries 20 kB that a leak would show. One in 20 is Python, and one in 100 does not load. */
function writeBot(number) {
  const ballast = JSON.stringify(`${number} `.repeat(4000).slice(0, 20_000));
  const python = `from boulders import Bot, run\nclass B(Bot):\n    def play(self, view): return 1 << len(${ballast}) % 3\nrun(B)\n`;
  const typescript = sdkBot(`return 1 << (${ballast}.charCodeAt(view.game) % 3);`, number);
  const path = join(sources, number % 20 === 0 ? `${number}.py` : `${number}.ts`);
  writeFileSync(path, number % 20 === 0 ? python : typescript + (number % 100 === 1 ? "throw 1;" : ""));
  return path;
}

async function comeAndGo(session, rival, number) {
  const path = writeBot(number);
  const verdict = await session.add(path);
  rmSync(path);
  if (verdict.ok === (number % 100 === 1))
    throw new Error(`bot ${number} got the wrong verdict: ${verdict.reason}`);
  if (!verdict.ok) return;
  const players = [verdict, rival].map(({ hash }) => ({ name: hash, hash, params: {} }));
  for await (const { faults } of session.play([{ id: 0, seed: `${number}`, players, replay: "always" }])) {
    if (faults.some(Boolean)) throw new Error(`bot ${number} forfeited`);
  }
  await session.drop(verdict.hash);
}

function poolProcesses() {
  const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const children = read(`/proc/${process.pid}/task/${process.pid}/children`).match(/\d+/g) ?? [];
  return children.filter((pid) => read(`/proc/${pid}/cmdline`).includes("pool.cjs"));
}

/** Pool processes are replaced now and then, so theirs are the highest figures so far. */
const peaks = { residentMb: 0, openFiles: 0 };
function notePeaks() {
  for (const pid of poolProcesses()) {
    try {
      const isFifo = (fd) => statSync(`/proc/${pid}/fd/${fd}`).isFIFO();
      const residentMb = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1024;
      peaks.residentMb = Math.max(peaks.residentMb, residentMb);
      peaks.openFiles = Math.max(
        peaks.openFiles,
        readdirSync(`/proc/${pid}/fd`).filter((fd) => !isFifo(fd)).length,
      );
    } catch {
      // It has just been replaced.
    }
  }
}

async function measure(redis) {
  // Workers hear of a drop within a second.
  await sleep(2500);
  collectGarbage();
  await sleep(100);
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return {
    "Live memory, MB": (heapUsed + external) / 2 ** 20,
    "Disk, kB": Number.parseInt(execFileSync("du", ["-sk", disk], { encoding: "utf8" }), 10),
    // Each pool process that is running has four.
    "Open files": readdirSync("/proc/self/fd").length - 4 * poolProcesses().length,
    "A pool process's peak memory, MB": peaks.residentMb,
    "Its peak of open files, less its stock of pipes": peaks.openFiles,
    ...(redis && { "Redis's memory, MB": /used_memory:(\d+)/.exec(await redis.info("memory"))[1] / 2 ** 20 }),
  };
}

const server = where === "cluster" ? await startRedis("redis-server") : undefined;
const redis = server && new Redis(server.url);
const stop = new AbortController();
const worker = server && runWorker({ url: server.url, games: [boulders], signal: stop.signal });
const executor = server && clusterExecutor({ url: server.url });
const session = await openSession({ game: boulders, settings: { games: 100, practice: true }, executor });
try {
  const rival = await session.add("random");
  const readings = [];
  for (let done = 0; done < count; ) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => comeAndGo(session, rival, done++)));
    notePeaks();
    if (done === count / 10 || done >= count) readings.push(await measure(redis));
  }
  console.log(`| ${where} | After ${count / 10} | After ${count} | Ratio |\n| --- | --- | --- | --- |`);
  for (const name of Object.keys(readings[0])) {
    const [early, late] = readings.map((reading) => reading[name]);
    console.log(
      `| ${name} | ${Number(early.toFixed(1))} | ${Number(late.toFixed(1))} | ${(late / early).toFixed(2)} |`,
    );
  }
} finally {
  await session.close();
  stop.abort();
  await worker;
  redis?.disconnect();
  await server?.kill();
  rmSync(scratch, { recursive: true });
}
