// The coordinator's ceiling: how many matches a second one process can schedule, queue, check and store.
// Usage, after a build: node bench/coordinator.mjs [MATCHES]
//
// This process runs a real tournament into a results folder, through a real Redis and a real worker. A few cores
// cannot play fast enough to saturate it, so the ceiling is its matches over its own CPU time. That counts the
// helper threads too, which makes it a cautious figure. Redis's CPU time gives Redis's ceiling in the same way.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { boulders } from "@arena/bots";
import { clusterExecutor } from "@arena/cluster";
import { runTournament } from "@arena/runner";
import { Redis } from "ioredis";
import { startRedis } from "../packages/cluster/test/redis-server.mjs";

const LAUNCHER = fileURLToPath(new URL("../apps/cli/bin/arena.cjs", import.meta.url));
const ENTRIES = [..."abcdefgh"].map((name) => `${name}=random`);
const PAIRINGS = (ENTRIES.length * (ENTRIES.length - 1)) / 2;

async function readMeters(client) {
  const info = await client.info();
  const field = (name) => Number(new RegExp(`^${name}:(.*)`, "m").exec(info)[1]);
  const { user, system } = process.cpuUsage();
  return {
    wall: performance.now() / 1e3,
    coordinator: (user + system) / 1e6,
    redis: field("used_cpu_user") + field("used_cpu_sys"),
    redisPeakMb: field("used_memory_peak") / 2 ** 20,
  };
}

/** Plays about `matches` one-game matches. Rates are in matches a second, with set-up and ratings included. */
export async function measureCoordinator({ matches = 100_000, redisProgram = "redis-server" } = {}) {
  const server = await startRedis(redisProgram);
  const folder = mkdtempSync(join(tmpdir(), "arena-bench-"));
  const client = new Redis(server.url);
  const worker = spawn(process.execPath, [LAUNCHER, "worker", "--queue", server.url], { stdio: "ignore" });
  const workerGone = new AbortController();
  const exited = once(worker, "exit").then(() => workerGone.abort(new Error("the worker ended")));
  try {
    const before = await readMeters(client);
    const result = await runTournament({
      game: boulders,
      entries: ENTRIES,
      rounds: Math.ceil(matches / PAIRINGS),
      settings: { games: 1, practice: true },
      seed: "coordinator",
      out: join(folder, "results"),
      executor: clusterExecutor({ url: server.url }),
      signal: workerGone.signal,
    });
    const after = await readMeters(client);
    const { played } = result.matches;
    const rate = (meter) => Math.round(played / (after[meter] - before[meter]));
    return {
      matches: played,
      coordinatorCeiling: rate("coordinator"),
      redisCeiling: rate("redis"),
      endToEnd: rate("wall"),
      redisPeakMb: after.redisPeakMb,
    };
  } finally {
    client.disconnect();
    worker.kill();
    await exited;
    await server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const figures = await measureCoordinator({ matches: Number(process.argv[2]) || undefined });
  const count = (number) => number.toLocaleString("en");
  console.log(`${count(figures.matches)} matches; Redis's memory peaked at ${figures.redisPeakMb.toFixed(1)} MB.

| | Matches a second |
| --- | ---: |
| The coordinator's ceiling, by its CPU time | ${count(figures.coordinatorCeiling)} |
| Redis's ceiling, by its CPU time | ${count(figures.redisCeiling)} |
| By the clock, with one worker on the same cores | ${count(figures.endToEnd)} |`);
}
