import { builtInGames } from "@arena/bots";
import type { Isolation } from "@arena/runner";
import type { Command } from "commander";
import { isolationFlag, jobsFlag, repeatable } from "../flags";
import { findGame } from "../games";
import { addCommand, type CommandHelp } from "../help";
import { interrupted } from "../interrupt";
import { loadCluster, readQueueFlag } from "../queue";

interface Flags {
  queue: string;
  game?: string[];
  isolation?: Isolation;
  jobs?: number;
}

async function worker({ queue, game = [], isolation, jobs }: Flags): Promise<void> {
  const games = [...builtInGames, ...game.map(findGame)];
  const { runWorker } = await loadCluster();
  await runWorker({ ...readQueueFlag(queue), games, isolation, jobs, signal: interrupted });
  interrupted.throwIfAborted();
}

const HELP: CommandHelp = {
  summary: "play matches for a run on another machine",
  details:
    "It serves any tournament, compare, tune or serve that has the same --queue. Whoever can write to " +
    "the queue can run code on this machine, so give the server a password. Put that in the " +
    "environment variable ARENA_REDIS_PASSWORD.",
  examples: ["--queue redis://HOST", "--queue rediss://HOST:6380 --isolation sandbox"],
};

export function register(program: Command): void {
  addCommand(program, "worker", HELP)
    .requiredOption("--queue <url>", "the Redis or Valkey server: redis://HOST, or rediss://HOST for TLS")
    .option("--game <module>", "a game to play besides the built-in ones; repeatable", repeatable)
    .addOption(
      isolationFlag("the least isolation that bots get here: context, process or sandbox (default: context)"),
    )
    .addOption(jobsFlag())
    .action(worker);
}
