// Where runs live in Redis. Each has a BullMQ queue of its own, so that a worker that cannot serve one run never
// touches its batches. A run's id is never used again, so whoever finds a run dead may safely remove its keys.
import type { Connection } from "./connection";

export const PREFIX = "arena";
/** The set of the ids of all runs that may have keys. */
export const RUNS = `${PREFIX}:runs`;
/** A run whose coordinator is connected but silent for this long is dead. */
export const LEASE_MS = 60_000;

/** A run's keys and channels. BullMQ keeps the queue's under the same prefix. */
export function namesOf(run: string) {
  const name = (part: string): string => `${PREFIX}:${run}:${part}`;
  return {
    all: name("*"),
    /** A key that the coordinator keeps from expiring. */
    lease: name("lease"),
    /** The run's description, written once its bots are in place. Workers of every release look for it here. */
    description: name("contest"),
    /** A hash of the bots, by digest. */
    bots: name("bots"),
    /** The list of workers' reports. */
    inbox: name("inbox"),
    /** Exists for a while once a batch that a worker had taken is no longer wanted. */
    cancelled: (batch: number) => name(`cancelled:${batch}`),
    /** Channels that carry nothing. Redis counts their subscribers, and notices at once when one is killed. */
    coordinator: name("coordinator"),
    workers: name("workers"),
  };
}

/** The channel that tells workers to look at the runs now. Channels, unlike keys, span databases. */
export function newsChannel(connection: Connection): string {
  return `${PREFIX}:news:${connection.address.database}`;
}

export async function countSubscribers({ commands }: Connection, channel: string): Promise<number> {
  const [, count] = await commands.pubsub("NUMSUB", channel);
  return Number(count);
}

/** Removes every key of a run. Its id goes last, so that the next to come finishes a removal that was cut short. */
export async function removeRun({ commands }: Connection, run: string): Promise<void> {
  let cursor = "0";
  do {
    const [next, keys] = await commands.scan(cursor, "MATCH", namesOf(run).all, "COUNT", 5000);
    if (keys.length > 0) await commands.unlink(keys);
    cursor = next;
  } while (cursor !== "0");
  await commands.srem(RUNS, run);
}

/** The ids of the runs whose coordinators are alive. The others are removed. */
export async function sweepRuns(connection: Connection): Promise<string[]> {
  // An id goes into a pattern of keys to delete, so only one of our own making will do.
  const runs = (await connection.commands.smembers(RUNS)).filter((run) => /^[\da-f]{16}$/.test(run));
  const living = await Promise.all(
    runs.map(async (run) => {
      const { lease, coordinator } = namesOf(run);
      const signs = await Promise.all([
        connection.commands.exists(lease),
        countSubscribers(connection, coordinator),
      ]);
      if (signs.every(Boolean)) return [run];
      await removeRun(connection, run);
      return [];
    }),
  );
  return living.flat();
}

const PUSH_IF_ALIVE = `
if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
redis.call("RPUSH", KEYS[2], ARGV[1])
return redis.call("PEXPIRE", KEYS[2], ARGV[2])`;

/** Leaves a message for a run's coordinator. For a run that is over it makes no key, and gives false. */
export async function post({ commands }: Connection, run: string, message: string): Promise<boolean> {
  const { lease, inbox } = namesOf(run);
  return (await commands.eval(PUSH_IF_ALIVE, 2, lease, inbox, message, LEASE_MS)) === 1;
}
