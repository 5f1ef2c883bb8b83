import type { Isolation } from "@arena/runner";
import { MAX_CONCURRENCY } from "@arena/runner/internal";
import type { Command } from "commander";
import { wholeNumber } from "../flags";
import { findGame, GAMES } from "../games";
import { interrupted } from "../interrupt";
import { loadCluster, readQueueFlag } from "../queue";

interface Flags {
  queue: string;
  game?: string[];
  isolation?: Isolation;
  jobs?: number;
}

const EXAMPLES = `
Examples:
  arena worker --queue redis://HOST
  arena worker --queue rediss://HOST:6380 --isolation sandbox --game ./my-game.ts

Whoever can write to the queue can run code on this machine. Give the server a password,
and put it in the environment variable ARENA_REDIS_PASSWORD.`;

async function worker({ queue, game = [], isolation, jobs }: Flags): Promise<void> {
  const games = [...GAMES, ...game.map(findGame)];
  const { runWorker } = await loadCluster();
  await runWorker({ ...readQueueFlag(queue), games, isolation, jobs, signal: interrupted });
  interrupted.throwIfAborted();
}

export function register(program: Command): void {
  program
    .command("worker")
    .description("Play matches for tournaments, comparisons and tuning on other machines")
    .requiredOption("--queue <url>", "the Redis or Valkey server: redis://HOST, or rediss://HOST for TLS")
    .option(
      "--game <module>",
      "a game to play besides the built-in ones; repeatable",
      (module, modules: string[] = []) => [...modules, module],
    )
    .option(
      "--isolation <level>",
      "the least that any run gets: context (default), process or sandbox",
      (text) => text.toLowerCase(),
    )
    .option(
      "--jobs <n>",
      "matches to play at once (default: one for each core)",
      wholeNumber(1, MAX_CONCURRENCY),
    )
    .addHelpText("after", EXAMPLES)
    .action(worker);
}
