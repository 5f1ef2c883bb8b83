import type { Connection } from "./connection";

/** BullMQ is built on streams, which came with this release of Redis. */
const OLDEST_VERSION = 5;

/**
 * Refuses a server that is too old, and gives a warning if it throws keys away when its memory is full. BullMQ
 * would check both, but prints its findings itself.
 */
export async function checkServer({ commands, address }: Connection): Promise<string | undefined> {
  const info = await commands.info();
  const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? "";
  if (Number.parseInt(version, 10) < OLDEST_VERSION)
    throw new Error(`it is Redis ${version}, and ${OLDEST_VERSION} or later is needed`);
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
  if (policy === "noeviction") return undefined;
  return `The queue at ${address.shown} has the eviction policy ${policy}, so it may lose matches, which must then be played again. Set maxmemory-policy to noeviction.`;
}
