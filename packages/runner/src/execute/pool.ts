import { allowedCores, IS_LINUX } from "../system/proc";
import type { Reply, Setup, Task } from "./messages";
import { PoolProcess } from "./pool-process";

/** A process is given about this much work ahead, so that it never waits for us. */
const LOOKAHEAD_MS = 40;
const MAX_LOOKAHEAD_TASKS = 32;

interface Pending {
  task: Task;
  resolve(reply: Reply): void;
}

interface Member {
  process: PoolProcess;
  pending: Pending[];
  lastReplyMs: number;
}

/** Shares tasks among up to `size` pool processes, which it starts when needed and replaces when they die. */
export class Pool {
  readonly #members: (Member | undefined)[];
  readonly #fast = IS_LINUX && !process.env.ARENA_PORTABLE;
  readonly #cores = this.#fast ? allowedCores() : [];
  #waiting: Pending[] = [];
  #taskMs = LOOKAHEAD_MS;

  constructor(
    private readonly setup: Omit<Setup, "core" | "fifos">,
    size: number,
  ) {
    this.#members = new Array(size).fill(undefined);
  }

  /** How many tasks it takes to keep every process busy. */
  get appetite(): number {
    return this.#members.length * this.#depth;
  }

  /** A task that {@link Pool.stop} drops is never answered. */
  run(task: Task): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting.push({ task, resolve });
      this.#dispatch();
    });
  }

  /** Drops every task, and ends the processes that have one, or all of them. The pool can still be used. */
  async stop(which: "busy" | "all"): Promise<void> {
    this.#waiting = [];
    const stopping = this.#members.map((member, index) => {
      if (!member || (which === "busy" && member.pending.length === 0)) return undefined;
      this.#members[index] = undefined;
      return member.process.stop(member.pending.splice(0).length > 0);
    });
    await Promise.all(stopping);
  }

  get #depth(): number {
    return Math.min(Math.ceil(LOOKAHEAD_MS / this.#taskMs), MAX_LOOKAHEAD_TASKS);
  }

  #dispatch(): void {
    while (this.#waiting.length > 0) {
      // An idle process is better than a new one, and a new one is better than a busy one.
      const loads = this.#members.map((member) => member?.pending.length ?? 0.5);
      const least = Math.min(...loads);
      if (least >= this.#depth) return;
      const index = loads.indexOf(least);
      const member = this.#members[index] ?? this.#start(index);
      const pending = this.#waiting.shift() as Pending;
      if (member.pending.push(pending) === 1) member.lastReplyMs = performance.now();
      member.process.send(pending.task);
    }
  }

  #start(index: number): Member {
    const core = this.#cores[index % this.#cores.length] ?? null;
    const process = new PoolProcess(
      { ...this.setup, core, fifos: this.#fast },
      {
        onReply: (reply) => {
          const nowMs = performance.now();
          this.#taskMs += (nowMs - member.lastReplyMs - this.#taskMs) / 8;
          member.lastReplyMs = nowMs;
          member.pending.shift()?.resolve(reply);
          this.#dispatch();
        },
        onGone: (cause) => {
          if (this.#members[index] === member) this.#members[index] = undefined;
          const [current, ...unstarted] = member.pending.splice(0);
          this.#waiting.unshift(...unstarted);
          current?.resolve({ kind: "lost", cause });
          this.#dispatch();
        },
      },
    );
    const member: Member = { process, pending: [], lastReplyMs: 0 };
    this.#members[index] = member;
    return member;
  }
}
