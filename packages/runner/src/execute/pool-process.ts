import type { ChildProcess } from "node:child_process";
import type { Duplex, Readable } from "node:stream";
import { CONTROL_FD, type PoolConfig, parseReply, type Reply, type Task } from "../processes/messages";
import { killTree } from "../system/child-processes";
import { describeExit, type Exit } from "../system/exits";
import { readLines } from "../system/lines";
import { startPoolProcess } from "./start-pool-process";

const KEPT_ERROR_LENGTH = 2000;
const STOP_WITHIN_MS = 400;

export interface PoolListener {
  onReply(reply: Reply): void;
  onGone(cause: string): void;
}

/** One process that plays matches. It is a process, not a thread, because one growing array can abort all of it. */
export class PoolProcess {
  readonly gone: Promise<void>;
  #child: ChildProcess | undefined;
  #control: Duplex | undefined;
  #isStopped = false;
  #unsent: string;

  constructor(config: PoolConfig, listener: PoolListener) {
    this.#unsent = `${JSON.stringify(config)}\n`;
    this.gone = this.#run(listener).then(listener.onGone, (error) => listener.onGone(error.message));
  }

  /** @returns Why it has gone. */
  async #run(listener: PoolListener): Promise<string> {
    const child = await startPoolProcess();
    if (typeof child === "string") return `Node cannot be started: ${child}.`;
    this.#child = child;
    this.#control = child.stdio[CONTROL_FD] as Duplex;
    if (this.#isStopped) child.kill("SIGKILL");
    else this.#flush();
    readLines(child.stdout as Readable, (line) => {
      const reply = parseReply(line);
      if (reply) listener.onReply(reply);
    });

    const bots = new Set<number>();
    readLines(this.#control, (line) => bots[line[0] === "+" ? "add" : "delete"](Number(line.slice(1))));
    let errors = "";
    const keep = (text: unknown): void => {
      errors = `${errors}${text}`.slice(-KEPT_ERROR_LENGTH);
    };
    child.on("error", keep).stderr?.on("data", keep);
    const exit = await new Promise<Exit>((resolve) =>
      child.on("close", (code, signal) => resolve({ code, signal })),
    );
    for (const pid of bots) killTree(pid);
    return `it ${describeExit(exit)}. ${errors}`;
  }

  /** Tasks given in one go are written in one go. */
  send(task: Task): void {
    if (this.#unsent === "") queueMicrotask(() => this.#flush());
    this.#unsent += `${JSON.stringify(task)}\n`;
  }

  /** Ends it. A busy one is asked first, since it may be about to start a bot that we have not heard of. */
  async stop(busy: boolean): Promise<void> {
    this.#isStopped = true;
    const kill = (): unknown => this.#child?.kill("SIGKILL");
    if (busy) this.#control?.write("\n");
    else kill();
    const timer = setTimeout(kill, STOP_WITHIN_MS);
    await this.gone;
    clearTimeout(timer);
  }

  #flush(): void {
    if (!this.#child) return;
    this.#child.stdin?.write(this.#unsent);
    this.#unsent = "";
  }
}
