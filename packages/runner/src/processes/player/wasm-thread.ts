import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { machineFault } from "../../languages/errors";
import { createMailbox, Mailbox } from "../wasm-host/mailbox";
import { type Order, type Report, THREAD_LIMITS } from "../wasm-host/messages";
import type { SupervisorClient } from "./supervisor-client";

const LOOK_EVERY_MS = 1000;
/** A bot that keeps a core busy for so many times its clock does work that the fuel misjudges, such as missing every cache. */
const BUSY_BOUND = { times: 50, plusMs: 30_000 };
/** Past this with no such work, the machine is not running the bot. */
const WAIT_BOUND = { times: 200, plusMs: 120_000 };
const MISJUDGED = "it ran out of time: it took 50 times as long as its counted work should.";

/** The thread on which one seat's WebAssembly bots run, one match after another. Only there can a bot's read block. */
export class WasmThread {
  isAlive = true;
  readonly #worker: Worker;
  readonly #mailbox: Mailbox<Order, Report | { error: string }>;

  constructor(private readonly supervisor: SupervisorClient) {
    // A new thread keeps to its maker's core.
    supervisor.call("pin");
    const shared = createMailbox();
    this.#mailbox = new Mailbox(shared, 0);
    this.#worker = new Worker(join(__dirname, "wasm-host.cjs"), {
      workerData: { shared },
      resourceLimits: THREAD_LIMITS,
    });
  }

  /** @throws An `InputError` with the code "machine-fault" if no report will come. */
  ask(order: Order): Report {
    // JSON has no infinity.
    this.#mailbox.send({ ...order, allowMs: Math.min(order.allowMs, Number.MAX_VALUE) });
    const report = this.supervisor.waiting(() => this.#wait(order.allowMs));
    if ("error" in report) {
      this.#end();
      throw machineFault(`WebAssembly's sandbox has failed: ${report.error}`);
    }
    if ("ending" in report && report.holdsMuch) this.#end();
    return report;
  }

  /** It counts its looks and not the time of day, so a laptop may sleep in the middle of a match. */
  #wait(allowMs: number): Report | { error: string } {
    let busySince: NodeJS.CpuUsage | undefined;
    for (
      let waitedMs = 0;
      waitedMs < WAIT_BOUND.plusMs + WAIT_BOUND.times * allowMs;
      waitedMs += LOOK_EVERY_MS
    ) {
      const report = this.#mailbox.receive(LOOK_EVERY_MS);
      if (report) return report;
      busySince ??= process.cpuUsage();
      if (process.cpuUsage(busySince).user / 1000 > BUSY_BOUND.plusMs + BUSY_BOUND.times * allowMs) {
        const output = { log: [], drawings: [], parameters: [] };
        return { bytes: "", ending: { kind: "timeout", cause: MISJUDGED }, output, holdsMuch: true };
      }
    }
    return { error: "this machine has all but stopped running it." };
  }

  #end(): void {
    this.isAlive = false;
    void this.#worker.terminate();
  }
}
