import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex, Readable } from "node:stream";
import { CONTROL_FD, type Reply, type Setup, type Task } from "../processes/messages";
import { cleanEnvironment, describeExit, killTree, OWN_GROUP } from "../system/child-processes";
import { readLines } from "../system/lines";
import { programPath } from "../system/program-files";

const KEPT_ERROR_LENGTH = 2000;
const STOP_WITHIN_MS = 400;

export interface PoolListener {
  onReply(reply: Reply): void;
  onGone(cause: string): void;
}

/** One process that plays matches. It is a process, not a thread, because one growing array can abort all of it. */
export class PoolProcess {
  readonly gone: Promise<void>;
  readonly #child: ChildProcess;
  readonly #control: Duplex;
  #unsent = "";

  constructor(setup: Setup, listener: PoolListener) {
    const child = spawn(process.execPath, [programPath("pool.cjs")], {
      ...OWN_GROUP,
      env: cleanEnvironment(),
      stdio: ["pipe", "pipe", "pipe", "overlapped"],
    });
    this.#child = child;
    this.#control = child.stdio[CONTROL_FD] as Duplex;
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stdin?.write(`${JSON.stringify(setup)}\n`);
    readLines(child.stdout as Readable, (line) => listener.onReply(JSON.parse(line)));

    const bots = new Set<number>();
    readLines(this.#control, (line) => bots[line[0] === "+" ? "add" : "delete"](Number(line.slice(1))));
    let errors = "";
    const keep = (text: unknown): void => {
      errors = `${errors}${text}`.slice(-KEPT_ERROR_LENGTH);
    };
    child.on("error", keep).stderr?.on("data", keep);
    this.gone = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        for (const pid of bots) killTree(pid);
        listener.onGone(`it ${describeExit({ code, signal })}. ${errors}`);
        resolve();
      });
    });
  }

  /** Tasks given in one go are written in one go. */
  send(task: Task): void {
    if (this.#unsent === "") queueMicrotask(() => this.#flush());
    this.#unsent += `${JSON.stringify(task)}\n`;
  }

  /** Ends it. A busy one is asked first, since it may be about to start a bot that we have not heard of. */
  async stop(busy: boolean): Promise<void> {
    const kill = (): boolean => this.#child.kill("SIGKILL");
    if (busy) this.#control.write("\n");
    else kill();
    const timer = setTimeout(kill, STOP_WITHIN_MS);
    await this.gone;
    clearTimeout(timer);
  }

  #flush(): void {
    this.#child.stdin?.write(this.#unsent);
    this.#unsent = "";
  }
}
