import { basename, dirname } from "node:path";
import { InputError } from "@arena/game";
import {
  type Executor,
  type Job,
  type JobResult,
  type OpenSession,
  openSession,
  type Snapshot,
} from "@arena/runner";
import { readOneBot } from "@arena/runner/internal/server";
import type { Verdict } from "../versions/queries";
import { type UploadFile, UploadFiles } from "../versions/upload-files";
import { loadGame, setup, tell } from "./worker";

/** A house bot's name, or an upload. */
export type BotSource = { house: string } | UploadFile;

export const uploadFiles = (): UploadFiles => new UploadFiles(setup.folder);

const closing = new AbortController();
const unfinished = new Set<Promise<unknown>>();
let opening: Promise<OpenSession> | undefined;

export async function findExecutor(): Promise<Executor | undefined> {
  if (!setup.queue) return undefined;
  const { url, password, noWorkerAdvice } = setup.queue;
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
    openSession({ ...setup.run, executor, signal: closing.signal }),
  );
  return opening;
}

/** Shows that matches can be played here as they are meant to be. */
export async function open(): Promise<void> {
  await session();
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

/** Whatever the isolation, an upload is read as for the sandbox: it can name no file but its own. */
export async function snapshotOf(
  source: BotSource,
  onMainFile?: (mainFile: Verdict["mainFile"]) => void,
): Promise<Snapshot> {
  if ("path" in source && !(await uploadFiles().isWhole(source)))
    throw new InputError("its file is missing or damaged.", "lost-upload");
  const [cwd, entry] =
    "house" in source
      ? [setup.folder, source.house]
      : [dirname(uploadFiles().locate(source.path)), `./${basename(source.path)}`];
  return (await readOneBot({ game: await loadGame(), cwd, sandboxed: true }, entry, onMainFile)).snapshot;
}

export async function playOne(job: Omit<Job, "id">): Promise<JobResult> {
  const results: JobResult[] = [];
  for await (const result of (await session()).play([{ id: 0, ...job }])) results.push(result);
  return results[0];
}
