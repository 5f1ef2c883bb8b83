import { Redis, type RedisOptions } from "ioredis";

export type ClientOptions = Omit<RedisOptions, "replyMapping">;

const ignore = (): void => {};

/**
 * An ioredis client that a failing socket cannot crash. ioredis listens for a socket's first error only, and a TLS
 * socket may emit a second, which would end the process.
 */
export function createClient(options: ClientOptions): Redis {
  const client = new Redis(options);
  // The socket is made a few ticks after this event.
  client.on("connecting", () => setImmediate(() => client.stream?.on("error", ignore)));
  client.on("error", ignore);
  // BullMQ makes its blocking connection with `duplicate`.
  const duplicate = (changes?: ClientOptions): Redis => createClient({ ...options, ...changes });
  return Object.assign(client, { duplicate });
}
