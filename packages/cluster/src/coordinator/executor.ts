import type { Executor } from "@arena/runner";
import { Address, type QueueOptions } from "../redis/address";
import { ClusterSession } from "./session";
import { WorkerRoster } from "./worker-roster";

/** What {@link clusterExecutor} takes. */
export interface ClusterOptions extends QueueOptions {
  /**
   * How long a run waits for a worker that can serve it, once every worker so far has refused it. It then throws
   * their reasons. The default is 15,000. With no worker at all, a run waits for ever and says so.
   */
  patienceMs?: number;
  /** Hears, in place of `onNotice`, why nothing is being played: there is no worker, or the queue is lost. */
  onStall?(reason: string): void;
}

/**
 * An executor that has workers on other machines play the matches, with the same results as this machine would
 * get. It connects when a run opens it, and the run leaves no key behind.
 *
 * @throws An `InputError` for a malformed URL. The run throws one if the server cannot be used at its start.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { clusterExecutor } from "@arena/cluster";
 * import { runTournament } from "@arena/runner";
 *
 * const executor = clusterExecutor({ url: "redis://localhost", onNotice: console.error });
 * await runTournament({ game: boulders, entries: ["random", "champion"], executor });
 * ```
 */
export function clusterExecutor(options: ClusterOptions): Executor {
  const address = new Address(options);
  const { onNotice = () => {}, onStall = onNotice, patienceMs = 15_000 } = options;
  const noWorkerNotice = [
    `No worker is serving this run at ${address.shown}. Waiting for one.`,
    options.adviceFor?.("no-worker"),
  ];
  return {
    open(config, { bots = [], signal } = {}) {
      const workers = new WorkerRoster(patienceMs, onNotice, () => onStall(noWorkerNotice.join(" ").trim()));
      return ClusterSession.open({ address, config, workers, onNotice, onStall }, bots, signal);
    },
  };
}
