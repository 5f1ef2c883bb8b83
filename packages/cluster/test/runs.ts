import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { boulders } from "@arena/bots";
import { loadGame } from "@arena/runner/internal";
import { expect, onTestFinished } from "vitest";
import { pause } from "../../../test/support/pause";
import { testWith } from "../../../test/support/programs";
import { clusterExecutor, runWorker } from "../src";
import { until } from "./support";

export const withRedis = testWith("redis");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const { rules } = await loadGame(boulders);
export const QUICK = {
  game: boulders,
  seed: "7",
  settings: { games: 20, practice: true },
  time: "none",
  jobs: 1,
};
export const TOURNAMENT = { ...QUICK, entries: ["a=random", "b=random", "c=random"], rounds: 6 };

export function startWorker({ url }, options = {}) {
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

export function coordinate({ url }, options = {}) {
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

export const RANDOM = botOf(readFileSync(boulders.houseBots.random.file, "utf8"));
export const dawdler = (ms) =>
  botOf(`const player = {
    play() { ${pause(ms)} return 1; }
  };
  module.exports = { default: { game: "boulders", createPlayer: () => player } };`);

export async function open(executor, { bots = [RANDOM], ...changes } = {}) {
  const config = {
    game: boulders,
    gameName: "boulders",
    rulesVersion: rules.rulesVersion,
    settings: { games: 1, practice: true },
    time: null,
    isolation: "context",
    memoryMb: 256,
    ...changes,
  };
  const session = await executor.open(config, { bots });
  onTestFinished(() => session.close());
  return session;
}

export function* jobsOf(count, bot = RANDOM, first = 0) {
  const player = { name: "bot", hash: bot.hash, params: {} };
  for (let id = first; id < first + count; id++)
    yield { id, seed: `${id}`, players: [player, player], replay: "never" };
}

export async function playAll(session, jobs) {
  const results = [];
  for await (const { clocks, ...result } of session.play(jobs)) results.push(result);
  return results.sort((a, b) => a.id - b.id);
}

export const keyOf = async (redis, part) => (await redis.ask("KEYS", `arena:*:${part}`))[0];
/** BullMQ numbers its jobs from this counter. */
export const batchesSent = async (redis) => Number(await redis.ask("GET", await keyOf(redis, "id")));
