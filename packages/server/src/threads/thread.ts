import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { Base } from "../base";
import type { Jobs } from "../work/jobs";
import { type Call, type Message, type News, type Setup, toError } from "./messages";

const PROGRAM = fileURLToPath(new URL("../dist/contest-thread.cjs", import.meta.url));
const MEMORY = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 8 };
/** How long a thread gets to end its bots and its connections. */
const CLOSING_MS = 5000;

/** What the calls in hand throw when their thread is ended on purpose. They did not fail, and may be made again. */
export class Interrupted extends Error {}

interface Running {
  worker: Worker;
  calls: Map<number, { resolve(value: never): void; reject(error: Error): void }>;
}

function setupOf({ config, store }: Base): Setup {
  const { game, cwd, isolation, jobs, queue } = config;
  const { settings, time, memoryMb } = store.state.get().conditions;
  return {
    folder: store.folder,
    run: { game: game.source, cwd, settings, time, memoryMb, isolation, jobs },
    queue: queue && {
      url: queue.url,
      password: queue.password,
      noWorkerAdvice: config.adviceFor("no-worker"),
    },
  };
}

/** Does work that must not hold up requests. Its thread starts at the first call, and again after it has ended. */
export class Thread {
  #running: Running | undefined;
  #lastId = 0;
  /** Threads that are winding down may still hold locks and write files. */
  #ending: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(
    private readonly base: Base,
    private readonly onNews: (news: News) => void = () => {},
  ) {}

  /** What the jobs write to their standard output. */
  get output(): Readable {
    return this.#start().worker.stdout;
  }

  async call<Name extends keyof Jobs>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { worker, calls } = this.#start();
    const id = ++this.#lastId;
    return new Promise<never>((resolve, reject) => {
      calls.set(id, { resolve, reject });
      worker.postMessage({ id, name, args } satisfies Call);
    });
  }

  /**
   * Interrupts the calls in hand. It returns once the thread is gone, also if an earlier call has begun to end it.
   *
   * @param patienceMs - How long it gets to wind down.
   */
  async end(patienceMs: number = CLOSING_MS): Promise<void> {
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
    const { worker } = running;
    this.#forget(running, new Interrupted());
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, patienceMs);
      const done = (): void => resolve(clearTimeout(timer));
      worker
        .on("message", (message: Message) => "id" in message && message.id === 0 && done())
        .on("exit", done);
      worker.postMessage({ id: 0, name: "close", args: [] } satisfies Call);
    });
    await worker.terminate();
  }

  #start(): Running {
    if (this.#isClosed) throw new Interrupted();
    if (this.#running) return this.#running;
    const workerData = setupOf(this.base);
    const worker = new Worker(PROGRAM, { workerData, resourceLimits: MEMORY, execArgv: [], stdout: true });
    const running: Running = { worker, calls: new Map() };
    worker.on("message", (message: Message) => this.#running === running && this.#hear(running, message));
    worker.on("error", (error) => this.#forget(running, error));
    worker.on("exit", (status) => this.#forget(running, new Error(`a thread ended with status ${status}`)));
    this.#running = running;
    return running;
  }

  #hear({ calls }: Running, message: Message): void {
    if ("news" in message) {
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
