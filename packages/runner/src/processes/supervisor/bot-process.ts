import type { ChildProcess } from "node:child_process";
import { sep } from "node:path";
import type { Readable } from "node:stream";
import { type BotFailure, type BotOutput, LogBook } from "@arena/game/internal";
import type { BuiltBot, Crash } from "../../languages/driver";
import { killGroup, killTree } from "../../system/child-processes";
import type { Exit } from "../../system/exits";
import { startTimeLimit } from "../../system/time-limit";
import type { PoolConfig } from "../messages";
import { noAnswer, notLoaded } from "../process-failures";
import { Forgiveness } from "./forgiveness";
import type { Pipes } from "./pipes";

/** How long a bot has to exit by itself after the match, or after closing its output. */
const GRACE_MS = 1000;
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
  readonly #child: ChildProcess;
  readonly #errors: Readable;
  readonly #book = new LogBook();
  readonly #exited: Promise<Exit>;
  readonly #drained: Promise<void>;
  #grace: Promise<unknown> | undefined;

  constructor(
    readonly built: BuiltBot,
    readonly pipes: Pipes,
    child: ChildProcess,
    private readonly limits: Pick<PoolConfig, "time" | "memoryMb">,
    private readonly currentTurn: () => number,
  ) {
    this.#child = child;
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
    return this.#child.pid as number;
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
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
    const lastWords = this.#book
      .close()
      .log.slice(-LAST_ENTRIES)
      .map(({ text }) => text);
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
