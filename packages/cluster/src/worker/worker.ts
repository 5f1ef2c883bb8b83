import { unlessAborted } from "@arena/game/internal";
import type { GameSource, Isolation } from "@arena/runner";
import { Address, type QueueOptions } from "../redis/address";
import { Link, reopen } from "../redis/link";
import { namesOf, newsChannel, sweepRuns } from "../redis/runs";
import { Bell, TICK_MS } from "../waiting";
import { Assignment } from "./assignment";
import { inspectMachine, type Machine } from "./machine";

/** What {@link runWorker} takes. */
export interface WorkerOptions extends QueueOptions {
  /** The games that it plays. It loads no others, whatever a run says. Of two with one name, the later serves. */
  games: readonly GameSource[];
  /** The least isolation that bots get here. A run can raise it, but not lower it. The default is "context". */
  isolation?: Isolation;
  /** How many matches it plays at once. The default is the number of cores. */
  jobs?: number;
  /** Stops the worker and its bots. Unfinished matches go back to the queue. */
  signal?: AbortSignal;
}

/** Serves every run that it can, until the link breaks or `signal` is aborted. */
async function serve(
  link: Link,
  machine: Machine,
  signal: AbortSignal | undefined,
  onNotice: (message: string) => void,
): Promise<void> {
  const assignments = new Map<string, Assignment>();
  const leaving = new Set<Promise<void>>();

  async function review(): Promise<void> {
    const runs = await sweepRuns(link);
    for (const [run, assignment] of assignments) {
      if (runs.includes(run)) continue;
      assignments.delete(run);
      const left: Promise<void> = assignment
        .leave(true)
        .catch(link.close)
        .finally(() => leaving.delete(left));
      leaving.add(left);
    }
    for (const run of runs.filter((one) => !assignments.has(one))) {
      const offer = await link.commands.get(namesOf(run).contest);
      if (signal?.aborted || link.broken.aborted) return;
      if (offer !== null) assignments.set(run, new Assignment(link, run, offer, machine, onNotice));
    }
    await Promise.all([...assignments.values()].map((assignment) => assignment.report()));
  }

  const bell = new Bell();
  const ticker = setInterval(bell.ring, TICK_MS);
  link.subscriber.on("message", bell.ring);
  try {
    while (!link.broken.aborted) {
      await unlessAborted(review(), signal);
      await unlessAborted(unlessAborted(bell.wait(), link.broken), signal);
    }
  } catch (error) {
    if (!signal?.aborted) link.close(error);
  } finally {
    clearInterval(ticker);
    await Promise.all([...leaving, ...[...assignments.values()].map((one) => one.leave(false))]);
    link.close();
  }
}

/**
 * Plays matches for the runs on a queue, and returns once `signal` is aborted and every bot has ended. It outlasts
 * runs, and restarts of the server. Whoever can write to the queue can run code on this machine.
 *
 * @throws An `InputError` if, at its start, a game cannot be loaded, the isolation does not work here, or the
 * server cannot be used.
 * @example
 * ```ts
 * import { boulders, toonsplat } from "@arena/bots";
 * import { runWorker } from "@arena/cluster";
 *
 * await runWorker({ url: "redis://localhost", games: [boulders, toonsplat], isolation: "sandbox" });
 * ```
 */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { signal, onNotice = () => {} } = options;
  const address = new Address(options);
  const connect = (): Promise<Link> =>
    Link.open(address, signal, (link) => link.subscriber.subscribe(newsChannel(link)).then(() => link));
  try {
    const machine = await inspectMachine(options);
    let link: Link | undefined = await connect().catch((error) => Promise.reject(address.refusal(error)));
    const { name, games, jobs, isolation } = machine;
    onNotice(
      `Worker ${name} is waiting for runs at ${address.shown}. Games: ${[...games.keys()].join(", ")}. Jobs: ${jobs}. Least isolation: ${isolation}.`,
    );
    while (link) {
      await serve(link, machine, signal, onNotice);
      link = signal?.aborted ? undefined : await reopen(link, connect, signal, onNotice);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
