import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Setup } from "../execute/messages";
import type { Supervisor } from "../supervisor/supervisor";
import { createShared, Slot } from "./slots";

type Method =
  "launch" | "write" | "read" | "ready" | "forgivenMs" | "explainSilence" | "dismiss" | "close" | "wake";

export interface Request {
  method: Method;
  args: unknown[];
  wantsReply: boolean;
}

export type Response = { value: unknown } | { error: string };

export type Supervision = Pick<SupervisorLink, "shared" | "post" | "call">;

/**
 * The playing thread's line to the supervisor. Matches are played without promises, which would cost more than
 * most turns do, so a call here blocks until the other thread has answered.
 */
export class SupervisorLink {
  readonly shared = createShared();
  readonly #channel = new MessageChannel();

  constructor(programFolder: string, setup: Setup) {
    const port = this.#channel.port2;
    new Worker(join(programFolder, "supervisor.cjs"), {
      workerData: { setup, shared: this.shared, port },
      transferList: [port],
      // The two threads hand descriptors to each other.
      trackUnmanagedFds: false,
    });
  }

  post<M extends Method>(method: M, ...args: Parameters<Supervisor[M]>): void {
    this.#channel.port1.postMessage({ method, args, wantsReply: false } satisfies Request);
  }

  call<M extends Method>(method: M, ...args: Parameters<Supervisor[M]>): Awaited<ReturnType<Supervisor[M]>> {
    const { flags } = this.shared;
    const replies = Atomics.load(flags, Slot.Replies);
    this.#channel.port1.postMessage({ method, args, wantsReply: true } satisfies Request);
    while (Atomics.load(flags, Slot.Replies) === replies) Atomics.wait(flags, Slot.Replies, replies);
    const response: Response = receiveMessageOnPort(this.#channel.port1)?.message;
    if ("error" in response) throw new Error(response.error);
    return response.value as Awaited<ReturnType<Supervisor[M]>>;
  }
}
