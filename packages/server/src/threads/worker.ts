// What a job knows of its contest, and its session for playing matches. This file runs only on other threads.

import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@arena/game";
import { type Executor, type Job, type JobResult, type OpenSession, openSession } from "@arena/runner";
import { checkRunOptions, type LoadedGame } from "@arena/runner/internal";
import { hashKitTypes, otherKitTypes } from "../core/kit-types";
import type { Message, News, ThreadData } from "./messages";

export const threadData: ThreadData = workerData;

export const inContest = (...path: string[]): string => join(threadData.folder, ...path);

export function tell(news: News): void {
  parentPort?.postMessage({ news } satisfies Message);
}

/** Each thread reads the game's module anew, and it may have been edited since the server started. */
async function loadSameRules(): Promise<LoadedGame> {
  const { game } = await checkRunOptions(threadData.run);
  const { name, rulesVersion } = game.rules;
  if (rulesVersion !== threadData.rulesVersion)
    throw new InputError(
      `the contest is played with version ${threadData.rulesVersion} of the rules, and the module of ${name} now has version ${rulesVersion}. Put the earlier one back.`,
      "other-contest",
    );
  if (hashKitTypes(game.package) !== threadData.kitTypes) throw otherKitTypes(name);
  return game;
}

let loading: Promise<LoadedGame> | undefined;

export function loadGame(): Promise<LoadedGame> {
  loading ??= loadSameRules().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

const closing = new AbortController();
const unfinished = new Set<Promise<unknown>>();
let opening: Promise<OpenSession> | undefined;

export async function findExecutor(): Promise<Executor | undefined> {
  if (!threadData.queue) return undefined;
  const { url, password, noWorkerAdvice } = threadData.queue;
  const { clusterExecutor } = await import("@arena/cluster").catch((error) => {
    if (!/MODULE_NOT_FOUND$/.test(error.code)) throw error;
    throw new InputError("a queue needs the package @arena/cluster. Install it.", "missing-program");
  });
  return clusterExecutor({
    url,
    password,
    onNotice: (message) => tell({ kind: "notice", message }),
    onStall: (reason) => tell({ kind: "stalled", reason }),
    adviceFor: (code) => (code === "no-worker" ? noWorkerAdvice : undefined),
  });
}

/** This thread's own session. */
export function session(): Promise<OpenSession> {
  opening ??= Promise.all([findExecutor(), loadGame()]).then(([executor]) =>
    openSession({ ...threadData.run, executor, signal: closing.signal }),
  );
  return opening;
}

/**
 * Runs work that has processes, locks or a database of its own, so that {@link close} stops it and waits for it. If a
 * thread is ended inside a call to libsql, that aborts the whole server.
 */
export function untilClosed<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const result = work(closing.signal).finally(() => unfinished.delete(result));
  unfinished.add(result);
  return result;
}

export async function close(): Promise<void> {
  closing.abort();
  await Promise.allSettled([...unfinished, opening?.then((opened) => opened.close())]);
}

export async function playOne(job: Omit<Job, "id">): Promise<JobResult> {
  const results: JobResult[] = [];
  for await (const result of (await session()).play([{ id: 0, ...job }])) results.push(result);
  return results[0];
}
