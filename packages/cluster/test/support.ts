import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { findProgram } from "../../../test/support/programs";
import { startRedis } from "./redis-server.mjs";

/** A server that lasts as long as the test. `ask` sends it one command, on a connection of its own. */
export async function redisServer(options = {}) {
  const server = await startRedis(findProgram("redis"), options);
  onTestFinished(() => server.kill());
  const ask = async (...words) => {
    const client = new Redis(server.url, { password: options.password, disconnectTimeout: 0 });
    return client.call(...words).finally(() => client.disconnect());
  };
  return Object.assign(server, { ask, keys: () => ask("KEYS", "*") });
}

export { until } from "../../../test/support/until";
