import type { ChildProcess } from "node:child_process";
import { sep } from "node:path";
import type { Readable } from "node:stream";
import type { TimeControl } from "@arena/game";
import { type BotFailure, type BotOutput, LogBook } from "@arena/game/internal";
import type { BuiltBot } from "../../languages/driver";
import { killGroup, killTree } from "../../system/child-processes";
import { describeExit, type Exit } from "../../system/exits";
import { startTimeLimit } from "../../system/time-limit";
import { Forgiveness } from "./forgiveness";
import type { Pipes } from "./pipes";

/** How long a bot has to exit by itself after the match, or after closing its output. */
const GRACE_MS = 1000;
const SILENT_GRACE_MS = 500;

/** Why a bot gave no answer, with how its process ended if it did so by itself. */
export type Silence = BotFailure & { exit?: Exit };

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
    time: TimeControl | null,
    currentTurn: () => number,
  ) {
    this.#child = child;
    this.forgiveness = new Forgiveness(this.pid, time);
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

  /** Why its output has ended. */
  async explainSilence(): Promise<Silence> {
    const exit = this.stoppedFor ? undefined : await this.#within(SILENT_GRACE_MS, this.#exited);
    if (this.stoppedFor) return this.stoppedFor;
    const message = exit
      ? `it ${describeExit(exit)} before answering.`
      : "it closed its standard output without answering.";
    return { kind: "crash", message, exit };
  }

  /** Waits until it has exited or been stopped, and says what went wrong if that was not a clean exit. */
  async awaitLoading(): Promise<Silence | null> {
    const exit = await this.#exited;
    if (this.stoppedFor) return this.stoppedFor;
    return exit.code === 0
      ? null
      : { kind: "crash", message: `it ${describeExit(exit)} while loading.`, exit };
  }

  /** Gives it a last line, and a moment to finish before {@link close} ends it. */
  endInput(line: string): void {
    this.pipes.endInput(line);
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

  /** What a promise gives, or undefined if the process has had `ms` first. */
  #within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const endLimit = startTimeLimit(this.pid, ms, () => resolve(undefined));
      promise.then(resolve).finally(endLimit);
    });
  }
}
