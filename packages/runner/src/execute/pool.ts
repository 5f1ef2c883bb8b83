import type { PoolConfig, Reply, Task } from "../processes/messages";
import { allowedCores, IS_LINUX } from "../system/proc";
import { PoolProcess } from "./pool-process";

/** A process is given about this much work ahead, so that it never waits for us. */
const LOOKAHEAD_MS = 40;
const MAX_LOOKAHEAD_TASKS = 32;
/** V8 keeps much of what it compiled for bots that have left, so processes are replaced after this many. */
const REMOVED_BOTS_PER_PROCESS = 100;

interface Pending {
  task: Task;
  /** The signal that cancels it, which also tells one caller's tasks from another's. */
  signal: AbortSignal;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

interface Member {
  process: PoolProcess;
  /** All of one caller, so that cancelling or hanging a task never touches another's. */
  pending: Pending[];
  lastReplyMs: number;
  /** Set when it is to be replaced. It gets no more tasks. */
  isRetiring?: boolean;
}

/** Shares tasks, in the order given, among up to `size` pool processes. It starts them when needed, and replaces any that die. */
export class Pool {
  readonly #members: (Member | undefined)[];
  readonly #fast = IS_LINUX && !process.env.ARENA_PORTABLE;
  readonly #cores = this.#fast ? allowedCores() : [];
  readonly #knownSignals = new WeakSet<AbortSignal>();
  readonly #stopping = new Set<Promise<unknown>>();
  #waiting: Pending[] = [];
  #taskMs = LOOKAHEAD_MS;
  #removedBots = 0;

  constructor(
    private readonly config: Omit<PoolConfig, "core" | "fifos">,
    size: number,
  ) {
    this.#members = new Array(size).fill(undefined);
    // It is then ready by the time of the first task.
    this.#start(0);
  }

  /** How many tasks it takes to keep every process busy. */
  get capacity(): number {
    return this.#members.length * this.#depth;
  }

  /** Aborting `signal` drops all of its tasks and ends the processes that have one. They then fail with its reason. */
  run(task: Task, signal: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (!this.#knownSignals.has(signal)) signal.addEventListener("abort", () => this.#cancel(signal));
      this.#knownSignals.add(signal);
      this.#waiting.push({ task, signal, resolve, reject });
      this.#dispatch();
    });
  }

  noteBotRemoved(): void {
    if (++this.#removedBots % REMOVED_BOTS_PER_PROCESS !== 0) return;
    for (const member of this.#members) if (member) member.isRetiring = true;
    this.#dispatch();
  }

  /** Waits until the processes of cancelled tasks have gone, and their bots with them. */
  async cancelled(): Promise<void> {
    await Promise.all(this.#stopping);
  }

  /** Ends every process. All signals must have been aborted. */
  close(): Promise<void> {
    for (const index of this.#members.keys()) this.#stop(index);
    return this.cancelled();
  }

  get #depth(): number {
    return Math.min(Math.ceil(LOOKAHEAD_MS / this.#taskMs), MAX_LOOKAHEAD_TASKS);
  }

  #cancel(signal: AbortSignal): void {
    for (const pending of this.#waiting) if (pending.signal === signal) pending.reject(signal.reason);
    this.#waiting = this.#waiting.filter((pending) => pending.signal !== signal);
    for (const [index, member] of this.#members.entries())
      if (member?.pending[0]?.signal === signal) this.#stop(index);
    this.#dispatch();
  }

  #stop(index: number): void {
    const member = this.#members[index];
    if (!member) return;
    this.#members[index] = undefined;
    const dropped = member.pending.splice(0);
    const stopped: Promise<unknown> = member.process.stop(dropped.length > 0).then(() => {
      for (const { reject, signal } of dropped) reject(signal.reason);
      this.#stopping.delete(stopped);
    });
    this.#stopping.add(stopped);
  }

  #dispatch(): void {
    for (const [index, member] of this.#members.entries())
      if (member?.isRetiring && member.pending.length === 0) this.#stop(index);
    for (let next = this.#waiting[0]; next && !next.signal.aborted; next = this.#waiting[0]) {
      const { signal } = next;
      // An idle process is better than a new one, and a new one is better than a busy one.
      const loads = this.#members.map((member) => {
        if (!member) return 0.5;
        const { pending, isRetiring } = member;
        const mayTakeIt = !isRetiring && (pending.length === 0 || pending[0].signal === signal);
        return mayTakeIt ? pending.length : Number.POSITIVE_INFINITY;
      });
      const least = Math.min(...loads);
      if (least >= this.#depth) return;
      const index = loads.indexOf(least);
      const member = this.#members[index] ?? this.#start(index);
      this.#waiting.shift();
      if (member.pending.push(next) === 1) member.lastReplyMs = performance.now();
      member.process.send(next.task);
    }
  }

  #start(index: number): Member {
    const core = this.#cores[index % this.#cores.length] ?? null;
    const config = { ...this.config, core, fifos: this.#fast };
    const process = new PoolProcess(config, {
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
    });
    const member: Member = { process, pending: [], lastReplyMs: 0 };
    this.#members[index] = member;
    return member;
  }
}
