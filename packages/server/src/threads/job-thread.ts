import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { InputError } from "@arena/game";
import type { GameSource } from "@arena/runner";
import { describeThrown, quote } from "@arena/support/text";
import type { Clock } from "../core/clock";
import { Interrupted, Overdue } from "../core/failures";
import { type JobCall, type Message, type News, type ThreadData, toError } from "./messages";

const PROGRAM = fileURLToPath(new URL("../dist/contest-thread.cjs", import.meta.url));
const MEMORY = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 8 };

/** What a thread is started with, each time. */
export interface Launch {
  game: GameSource;
  workerData?: ThreadData;
  env?: NodeJS.ProcessEnv;
  /** Is called once the thread is gone, however it ended. */
  cleanUp?(): Promise<void>;
}

export type JobFunction = (...args: never[]) => unknown;

interface Running {
  worker: Worker;
  gone: Promise<unknown>;
  calls: Map<number, { resolve(value: never): void; reject(error: Error): void }>;
}

/** Arena's own jobs answer with their errors and never exit. So a thread that ends unasked points to the game's module. */
function explainEnd(game: GameSource, cause: Error | number): Error {
  const isOurs = typeof game !== "string" || /^ERR_WORKER_/.test(Object(cause).code);
  if (isOurs && cause instanceof Error) return cause;
  const how = typeof cause === "number" ? `exited with status ${cause}` : `threw ${describeThrown(cause)}`;
  if (isOurs) return new Error(`a thread ${how}`);
  return new InputError(`the thread that had loaded the game ${quote(game)} ${how}.`, "bad-game");
}

/**
 * Does work that must not hold up requests. Its thread starts at the first call, and again after it has ended.
 *
 * @typeParam Jobs - The module whose functions it calls there, such as a feature's `jobs.ts`.
 */
export class JobThread<Jobs extends Record<keyof Jobs, JobFunction>> {
  #running: Running | undefined;
  #lastId = 0;
  /** Threads that are winding down may still hold locks and write files. */
  #ending: Promise<unknown> | undefined;
  #isClosed = false;
  /** When it last said that it waits for a cluster. */
  #stalledAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly launch: () => Launch,
    private readonly onNews: (news: News) => void = () => {},
  ) {}

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** What the jobs write to their standard output. */
  get output(): Readable {
    return this.#start().worker.stdout;
  }

  async call<Name extends keyof Jobs & string>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { worker, calls } = this.#start();
    const id = ++this.#lastId;
    return new Promise<never>((resolve, reject) => {
      calls.set(id, { resolve, reject });
      worker.postMessage({ id, name, args } satisfies JobCall);
    });
  }

  /** Like {@link call}, but ends the thread once the machine has been awake for `limitMs`. Waiting for a cluster is free. */
  async callWithin<Name extends keyof Jobs & string>(
    limitMs: number,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { clock } = this;
    const startedAt = clock.now();
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        if (clock.now() - Math.max(startedAt, this.#stalledAt) < limitMs) return;
        reject(new Overdue(`it was stopped after ${Math.ceil(limitMs / 1000)} seconds.`));
        void this.end();
      }, clock.timing.tickMs);
    });
    return Promise.race([overdue, this.call(name, ...args)]).finally(() => clearInterval(timer));
  }

  /**
   * Interrupts the calls in hand. It returns once the thread is gone, also if an earlier call has begun to end it.
   *
   * @param patienceMs - How long it gets to wind down. One whose jobs open a database needs the default.
   */
  async end(patienceMs: number = this.clock.timing.closingMs): Promise<void> {
    if (this.#running) {
      const earlier = this.#ending;
      this.#ending = this.#windDown(this.#running, patienceMs).then(() => earlier);
    }
    await this.#ending;
  }

  /** Ends it for good: a late call would otherwise start a thread that keeps the process alive. */
  close(patienceMs?: number): Promise<void> {
    this.#isClosed = true;
    return this.end(patienceMs);
  }

  async #windDown(running: Running, patienceMs: number): Promise<void> {
    const { worker, gone } = running;
    this.#forget(running, new Interrupted());
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, patienceMs);
      const done = (): void => resolve(clearTimeout(timer));
      worker
        .on("message", (message: Message) => "id" in message && message.id === 0 && done())
        .on("exit", done);
      worker.postMessage({ id: 0, name: "close", args: [] } satisfies JobCall);
    });
    await Promise.all([worker.terminate(), gone]);
  }

  #start(): Running {
    if (this.#isClosed) throw new Interrupted();
    if (this.#running) return this.#running;
    const { game, workerData, env, cleanUp } = this.launch();
    const options = { workerData, env, resourceLimits: MEMORY, execArgv: [], stdout: true };
    const worker = new Worker(PROGRAM, options);
    const gone = new Promise((resolve) => worker.on("exit", resolve)).then(cleanUp);
    const running: Running = { worker, gone, calls: new Map() };
    worker.on("message", (message: Message) => this.#running === running && this.#hear(running, message));
    worker.on("error", (error: Error) => this.#forget(running, explainEnd(game, error)));
    worker.on("exit", (status) => this.#forget(running, explainEnd(game, status)));
    this.#running = running;
    return running;
  }

  #hear({ calls }: Running, message: Message): void {
    if ("news" in message) {
      if (message.news.kind === "stalled") this.#stalledAt = this.clock.now();
      this.onNews(message.news);
      return;
    }
    const call = calls.get(message.id);
    calls.delete(message.id);
    if ("failure" in message) call?.reject(toError(message.failure));
    else call?.resolve(message.value as never);
  }

  #forget(running: Running, reason: Error): void {
    if (this.#running === running) this.#running = undefined;
    for (const { reject } of running.calls.values()) reject(reason);
    running.calls.clear();
  }
}
