import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Readable } from "node:stream";
import { LogBook, type Offence, type Written } from "@arena/game/internal";
import { type Launch, withoutHome } from "../execute/messages";
import { describeExit, type Exit, killGroup, killTree, OWN_GROUP } from "../system/processes";
import { WaitMeter } from "./wait-meter";
import type { Wiring } from "./wiring";

/** How long a bot has to exit by itself after the match, or after closing its output. */
const GRACE_MS = 1000;
const SILENT_GRACE_MS = 500;

async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** The one owner of a bot's process and of all that it starts. */
export class BotProcess {
  /** Why we stopped it, if we did. */
  verdict: Offence | undefined;
  /** The processor time that it took to get ready. Until it is, there is no limit but the clock. */
  startupCpuMs = Number.POSITIVE_INFINITY;
  readonly waits: WaitMeter;
  /** Settles once it has started, with the reason if it could not. */
  readonly started: Promise<Error | undefined>;
  readonly #child: ChildProcess;
  readonly #errors: Readable;
  readonly #book = new LogBook();
  readonly #exited: Promise<Exit>;
  readonly #drained: Promise<void>;
  #dismissed: Promise<unknown> | undefined;

  constructor(
    readonly launch: Launch,
    readonly wiring: Wiring,
    currentTurn: () => number,
  ) {
    const { words, cwd, env, extraInput } = launch.command;
    const extra = extraInput ? [openSync(extraInput, "r")] : [];
    const child = spawn(words[0], words.slice(1), {
      ...OWN_GROUP,
      cwd,
      env,
      stdio: [...wiring.stdio, ...extra],
    });
    extra.forEach(closeSync);
    this.#child = child;
    this.waits = new WaitMeter(this.pid);
    this.started = new Promise((resolve) => child.on("spawn", () => resolve(undefined)).on("error", resolve));
    this.#exited = new Promise((resolve) => {
      child.on("exit", (code, signal) => {
        killGroup(this.pid);
        resolve({ code, signal });
      });
    });
    this.#errors = wiring.attach(child).setEncoding("utf8");
    this.#errors
      .on("data", (text: string) => this.#book.write(currentTurn(), withoutHome(launch, text)))
      .on("error", () => {});
    this.#drained = new Promise((resolve) => this.#errors.on("close", () => resolve()));
  }

  get pid(): number {
    return this.#child.pid ?? 0;
  }

  get running(): boolean {
    return this.pid !== 0 && this.#child.exitCode === null && this.#child.signalCode === null;
  }

  kill(): void {
    if (this.running) killTree(this.pid);
  }

  /** Why its output has ended. */
  async explainSilence(): Promise<Offence> {
    const exit = this.verdict ? undefined : await within(SILENT_GRACE_MS, this.#exited);
    if (this.verdict) return this.verdict;
    const message = exit
      ? `it ${describeExit(exit)} before answering.`
      : "it closed its standard output without answering.";
    return { kind: "crash", message };
  }

  /** Gives it the match's last line and a moment to finish. One that forfeited gets neither. */
  dismiss(line: string | null): void {
    if (line === null) return;
    this.wiring.endInput(line);
    this.#dismissed = within(GRACE_MS, this.#exited);
  }

  async close(): Promise<Written> {
    await this.#dismissed;
    this.kill();
    if (this.pid !== 0) await within(GRACE_MS, Promise.all([this.#exited, this.#drained]));
    this.#errors.destroy();
    this.wiring.close();
    return this.#book.close();
  }
}
