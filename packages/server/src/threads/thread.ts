import { mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { randomKey } from "../core/secrets";
import type { Services } from "../core/services";
import { LAYOUT } from "../storage/folder";
import { type JobFunction, JobThread, type Launch } from "./job-thread";
import type { News } from "./messages";

function launchIn({ config, store }: Services): Launch {
  const { game, cwd, isolation, jobs, queue } = config;
  const { rulesVersion, kitTypes, settings, time, memoryMb } = store.state.get().conditions;
  // Java's class path and Python's import path cannot name a folder that has their separator in it.
  const scratch = store.folder.includes(delimiter)
    ? join(tmpdir(), `arena-${randomKey()}`)
    : store.scratchPath();
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  const noWorkerAdvice = config.adviceFor("no-worker");
  const cache = join(store.folder, LAYOUT.cache);
  return {
    game: game.source,
    workerData: {
      folder: store.folder,
      rulesVersion,
      kitTypes,
      run: { game: game.source, cwd, settings, time, memoryMb, isolation, jobs },
      queue: queue && { url: queue.url, password: queue.password, noWorkerAdvice },
    },
    // Systems clean their own temporary folders and caches, under a contest that lasts for weeks.
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch, ARENA_CACHE: cache },
    // What cannot be removed now goes at the next start.
    cleanUp: () => rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {}),
  };
}

/** A thread of a contest. Its temporary folder, which holds its bots' builds, lies in the contest's and goes with it. */
export class Thread<Jobs extends Record<keyof Jobs, JobFunction>> extends JobThread<Jobs> {
  constructor(services: Services, onNews?: (news: News) => void) {
    super(services.config.clock, () => launchIn(services), onNews);
  }
}

/** No match takes this long unless the rules or the machine hang. Without a clock, there is no such time. */
export function matchLimitMs({ config, store }: Services): number {
  const { time, maxTurns } = store.state.get().conditions;
  if (!time) return Number.POSITIVE_INFINITY;
  return config.clock.timing.matchGraceMs + 2 * (time.bankMs + time.incrementMs * maxTurns);
}

/** Keeps the alert about the cluster up to date. Other news ends it, since a stall that lasts is reported again. */
export function watchQueue({ alerts }: Services, news: News): void {
  if (news.kind === "stalled") alerts.raise("queue", news.reason);
  else alerts.clear("queue");
}

/** Tells the organiser all that a thread that plays matches has heard of the cluster. */
export function passOnNews(services: Services, news: News): void {
  watchQueue(services, news);
  if (news.kind === "notice") services.config.onNotice(news.message);
}
