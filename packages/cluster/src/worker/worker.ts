import { unlessAborted, Wakeup } from "@arena/support/async";
import { Address } from "../redis/address";
import { Connection, reopen } from "../redis/connection";
import { namesOf, newsChannel, sweepRuns } from "../redis/runs";
import { TICK_MS } from "../waiting";
import { inspectMachine, type Machine, type WorkerOptions } from "./machine";
import { ServedRun } from "./served-run";

/** Serves every run that it can, until the connection breaks or `signal` is aborted. */
async function serve(connection: Connection, machine: Machine, signal?: AbortSignal): Promise<void> {
  const servedRuns = new Map<string, ServedRun>();
  const leaving = new Set<Promise<void>>();

  async function review(): Promise<void> {
    const runs = await sweepRuns(connection);
    for (const [run, served] of servedRuns) {
      if (runs.includes(run)) continue;
      servedRuns.delete(run);
      const left: Promise<void> = served
        .leave(true)
        .catch(connection.close)
        .finally(() => leaving.delete(left));
      leaving.add(left);
    }
    for (const run of runs.filter((one) => !servedRuns.has(one))) {
      const description = await connection.commands.get(namesOf(run).description);
      if (signal?.aborted || connection.broken.aborted) return;
      if (description !== null) servedRuns.set(run, new ServedRun(connection, run, description, machine));
    }
    await Promise.all([...servedRuns.values()].map((served) => served.review()));
  }

  const wakeup = new Wakeup();
  const ticker = setInterval(wakeup.wake, TICK_MS);
  connection.subscriber.on("message", wakeup.wake);
  try {
    while (!connection.broken.aborted) {
      await unlessAborted(review(), signal);
      await unlessAborted(unlessAborted(wakeup.wait(), connection.broken), signal);
    }
  } catch (error) {
    if (!signal?.aborted) connection.close(error);
  } finally {
    clearInterval(ticker);
    await Promise.all([...leaving, ...[...servedRuns.values()].map((one) => one.leave(false))]);
    connection.close();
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
  const { signal } = options;
  const address = new Address(options);
  const connect = (): Promise<Connection> =>
    Connection.open(address, signal, (connection) =>
      connection.subscriber.subscribe(newsChannel(connection)).then(() => connection),
    );
  try {
    const machine = await inspectMachine(options);
    const refuse = (error: unknown) => Promise.reject(address.unusable(error));
    let connection: Connection | undefined = await connect().catch(refuse);
    const { name, games, concurrency, isolation, onNotice } = machine;
    onNotice(
      `Worker ${name} is waiting for runs at ${address.shown}. Games: ${[...games.keys()].join(", ")}. Jobs: ${concurrency}. Least isolation: ${isolation}.`,
    );
    while (connection) {
      await serve(connection, machine, signal);
      connection = await reopen(connection, connect, signal, machine);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
