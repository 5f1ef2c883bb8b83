import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { InputError } from "@arena/game";
import type { PoolConfig } from "../messages";
import { createSharedMemory, Flag } from "../shared-memory";
import type { Supervisor } from "../supervisor/supervisor";

type Method = keyof Supervisor;

export interface Request {
  method: Method;
  args: unknown[];
  wantsReply: boolean;
}

/** `code` is that of an `InputError`. Any other error is a bug, and comes with its stack. */
export type Response = { value: unknown } | { error: string; code?: string };

/**
 * The playing thread's line to the supervisor. Matches are played without promises, which would cost more than
 * most turns do, so a call here blocks until the other thread has answered.
 */
export class SupervisorClient {
  readonly shared = createSharedMemory();
  readonly #channel = new MessageChannel();

  constructor(programFolder: string, config: PoolConfig) {
    const port = this.#channel.port2;
    new Worker(join(programFolder, "supervisor.cjs"), {
      workerData: { config, shared: this.shared, port },
      transferList: [port],
      // The two threads hand descriptors to each other.
      trackUnmanagedFds: false,
    });
  }

  /** Does work that waits for others, and so is no sign that the rules are stuck. */
  waiting<T>(work: () => T): T {
    this.shared.flags[Flag.Waiting]++;
    try {
      return work();
    } finally {
      this.shared.flags[Flag.Waiting]--;
    }
  }

  post<M extends Method>(method: M, ...args: Parameters<Supervisor[M]>): void {
    this.#channel.port1.postMessage({ method, args, wantsReply: false } satisfies Request);
  }

  call<M extends Method>(method: M, ...args: Parameters<Supervisor[M]>): Awaited<ReturnType<Supervisor[M]>> {
    const { flags } = this.shared;
    const replies = Atomics.load(flags, Flag.Replies);
    this.#channel.port1.postMessage({ method, args, wantsReply: true } satisfies Request);
    this.waiting(() => {
      while (Atomics.load(flags, Flag.Replies) === replies) Atomics.wait(flags, Flag.Replies, replies);
    });
    const response: Response = receiveMessageOnPort(this.#channel.port1)?.message;
    if ("error" in response)
      throw response.code ? new InputError(response.error, response.code) : new Error(response.error);
    return response.value as Awaited<ReturnType<Supervisor[M]>>;
  }
}
