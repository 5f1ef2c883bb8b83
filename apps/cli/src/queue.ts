import type { QueueOptions } from "@arena/cluster";
import { InputError } from "@arena/game";
import { adviceFor } from "./advice";
import { notice } from "./terminal/print";

/** Loads the cluster, and with it BullMQ and ioredis, which no command needs without `--queue`. */
export async function loadCluster(): Promise<typeof import("@arena/cluster")> {
  try {
    return await import("@arena/cluster");
  } catch (error) {
    if (Object(error).code !== "MODULE_NOT_FOUND") throw error;
    throw new InputError(
      process.env.ARENA_HANDOUT
        ? "this one-file runner cannot use --queue, since it lacks the libraries bullmq and ioredis. Install the full arena command, or leave out --queue."
        : "--queue needs the libraries bullmq, ioredis and zod, and one is missing. Install the arena command again.",
    );
  }
}

/** Takes the password out of the places where other programs would come across it. */
export function readQueueFlag(url: string): QueueOptions {
  const password = process.env.ARENA_REDIS_PASSWORD;
  delete process.env.ARENA_REDIS_PASSWORD;
  // The title replaces the command line in the list of processes.
  if (url.includes("@")) process.title = "arena";
  return {
    url,
    password,
    onNotice: notice,
    adviceFor: (code) =>
      code === "no-worker"
        ? `Start one with: arena worker --queue ${url.trim().replace(/\/\/.*@/, "//")}`
        : adviceFor(code),
  };
}

/** For messages that quote a command line, where a queue's URL may have landed by mistake. */
export function hidePasswords(text: string): string {
  return text.replace(/(rediss?:\/+)\S*@/gi, "$1***@");
}
