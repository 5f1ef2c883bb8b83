import { InputError } from "@arena/game";
import { type Executor, type Job, type JobResult, type OpenSession, openSession } from "@arena/runner";
import { loadGame, tell, threadData } from "./worker";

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

/** Runs work that has processes or locks of its own, so that {@link close} stops it and waits for it. */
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
