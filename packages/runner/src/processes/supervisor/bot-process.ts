import type { ChildProcess } from "node:child_process";
import { sep } from "node:path";
import type { Readable } from "node:stream";
import type { TimeControl } from "@arena/game";
import { allowedMs, type BotFailure, type BotOutput, GRACE_MS, LogBook } from "@arena/game/internal";
import type { BuiltBot, Crash } from "../../languages/driver";
import { killGroup, killTree } from "../../system/child-processes";
import type { Exit } from "../../system/exits";
import { startTimeLimit, WaitMeter } from "../../system/time-limit";
import type { PoolConfig } from "../messages";
import { noAnswer, notLoaded } from "../process-failures";
import type { Pipes } from "./pipes";

/** Beyond the machine's stalls, a bot is forgiven a second and this many times its allowance. Without a bound, a match might never end. */
const BOUND = 100;
/** A bot that has used this many allowances of processor time has made most of its wait itself. It is its bound. */
const OWN_LOAD_BOUND = 5;

/** The time that one bot is not charged because the machine was busy. Start-up and play each have their own. */
export class Forgiveness {
  readonly #meter: WaitMeter;
  #stalledMs = 0;

  constructor(
    pid: number,
    private readonly time: TimeControl | null,
  ) {
    this.#meter = new WaitMeter(pid);
  }

  /** Adds time in which the supervisor could not run, as when the machine swaps or sleeps. This works on every system. */
  addStall(ms: number): void {
    this.#stalledMs += ms;
  }

  /** Call it once start-up has been judged. */
  startPlay(): void {
    this.#meter.restart();
    this.#stalledMs = 0;
  }

  /** @param isOver - Whether the call has ended. Until it has, a wait that may still be going on counts in full. */
  forgivenMs(turn: number, usedMs: number, isOver: boolean): number {
    const { waitedMs, possiblyWaitedMs, allRanMs } = this.#meter.read(usedMs, this.#stalledMs);
    return Math.min(isOver ? waitedMs : possiblyWaitedMs, this.#boundMs(turn, allRanMs));
  }

  /**
   * The forgiven time that a bot is told it can spend. It leaves out what the bot's threads waited for each other, since
   * spending that would take it past its limit of processor time.
   */
  refundMs(turn: number, usedMs: number): number {
    const { waitedMs, allRanMs } = this.#meter.read(usedMs, this.#stalledMs);
    return Math.max(0, Math.min(waitedMs, usedMs - allRanMs, this.#boundMs(turn, allRanMs)));
  }

  #boundMs(turn: number, allRanMs: number): number {
    const bound = (times: number): number => 1000 + times * allowedMs(this.time, turn);
    return allRanMs > bound(OWN_LOAD_BOUND) ? bound(OWN_LOAD_BOUND) : bound(BOUND) + this.#stalledMs;
  }
}

/** How long a bot has to exit by itself after closing its output. */
const SILENT_GRACE_MS = 500;
/** Last words that arrive in pieces may be filed under several turns. */
const LAST_ENTRIES = 4;

/** The one owner of a bot's process and of all that it starts. */
export class BotProcess {
  /** Why we stopped it, if we did. */
  stoppedFor: BotFailure | undefined;
  /** The processor time that it took to get ready. Until it is, there is no limit but the clock. */
  startupCpuMs = Number.POSITIVE_INFINITY;
  readonly forgiveness: Forgiveness;
  readonly #errors: Readable;
  readonly #book = new LogBook();
  readonly #exited: Promise<Exit>;
  readonly #drained: Promise<void>;
  #grace: Promise<unknown> | undefined;

  constructor(
    readonly built: BuiltBot,
    readonly pipes: Pipes,
    private readonly child: ChildProcess,
    private readonly limits: Pick<PoolConfig, "time" | "memoryMb">,
    private readonly currentTurn: () => number,
  ) {
    this.forgiveness = new Forgiveness(this.pid, limits.time);
    this.#exited = new Promise((resolve) => {
      child.on("exit", (code, signal) => {
        killGroup(this.pid);
        resolve({ code, signal });
      });
    });
    this.#errors = pipes.attach(child).setEncoding("utf8");
    this.#errors
      .on("data", (text: string) => this.#book.write(currentTurn(), text.replaceAll(built.home + sep, "")))
      .on("error", () => {});
    this.#drained = new Promise((resolve) => this.#errors.on("close", () => resolve()));
  }

  get pid(): number {
    return this.child.pid as number;
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  kill(): void {
    if (this.running) killTree(this.pid);
  }

  /** Ends it for a failure, and any wait for its output. Only the first failure counts. */
  stop(failure: BotFailure): void {
    if (this.stoppedFor) return;
    this.stoppedFor = failure;
    this.kill();
    this.pipes.interrupt();
  }

  /** Why its output has ended. */
  async explainSilence(): Promise<BotFailure> {
    const exit = this.stoppedFor ? undefined : await this.#within(SILENT_GRACE_MS, this.#exited);
    const wasReady = this.currentTurn() >= 0;
    return this.stoppedFor ?? noAnswer(this.built, wasReady, exit && (await this.#crash(exit, wasReady)));
  }

  /** Waits until it has exited or been stopped, and says what went wrong if that was not a clean exit. */
  async awaitLoading(): Promise<BotFailure | null> {
    const exit = await this.#exited;
    return (
      this.stoppedFor ?? (exit.code === 0 ? null : notLoaded(this.built, await this.#crash(exit, false)))
    );
  }

  /** Gives it a last line, and a moment to finish before {@link close} ends it. */
  endInput(line: string): void {
    this.pipes.endInput(`${line}\n`);
    this.#grace = this.#within(GRACE_MS, this.#exited);
  }

  async close(): Promise<BotOutput> {
    await this.#grace;
    this.kill();
    await this.#within(GRACE_MS, Promise.all([this.#exited, this.#drained]));
    this.#errors.destroy();
    this.pipes.close();
    return this.#book.close();
  }

  /** Waits for its last words, which may still be in the pipe. */
  async #crash(exit: Exit, wasReady: boolean): Promise<Crash> {
    await this.#within(GRACE_MS, this.#drained);
    const { log } = this.#book.close();
    const lastWords = log.slice(-LAST_ENTRIES).map(({ text }) => text);
    return { log: lastWords.join("\n"), exit, wasReady, memoryMb: this.limits.memoryMb };
  }

  /** What a promise gives, or undefined if the process has had `ms` first. */
  #within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const endLimit = startTimeLimit(this.pid, ms, () => resolve(undefined));
      promise.then(resolve).finally(endLimit);
    });
  }
}
