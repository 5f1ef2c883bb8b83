import { builtInGames } from "@arena/bots";
import { isolationFlag, jobsFlag, type RunFlags, repeatable } from "../flags";
import { findGame } from "../games";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { loadCluster, readQueueFlag } from "../queue";

type Flags = Pick<RunFlags, "isolation" | "jobs"> & { queue: string; game?: string[] };

async function worker({ queue, game = [], isolation, jobs }: Flags): Promise<void> {
  const games = [...builtInGames, ...game.map(findGame)];
  const { runWorker } = await loadCluster();
  await runWorker({ ...readQueueFlag(queue), games, isolation, jobs, signal: interrupted });
  interrupted.throwIfAborted();
}

export const command = defineCommand("worker", {
  summary: "play matches for a run on another machine",
  details:
    "It serves any tournament, compare, tune or serve that has the same --queue. Whoever can write to " +
    "the queue can run code on this machine, so give the server a password. Put that in the " +
    "environment variable ARENA_REDIS_PASSWORD.",
  examples: ["--queue redis://HOST", "--queue rediss://HOST:6380 --isolation sandbox"],
})
  .requiredOption("--queue <url>", "the Redis or Valkey server: redis://HOST, or rediss://HOST for TLS")
  .option("--game <module>", "a game to play besides the built-in ones; repeatable", repeatable)
  .addOption(
    isolationFlag(
      "the least isolation that bots get here: context, process, sandbox or wasm (default: context)",
    ),
  )
  .addOption(jobsFlag())
  .action(worker);
