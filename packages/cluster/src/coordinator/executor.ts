import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";
import type { Contest, Executor } from "@arena/runner";
import { Address, type QueueOptions } from "../redis/address";
import { Crew } from "./crew";
import { ClusterSession } from "./session";

/** What {@link clusterExecutor} takes. */
export interface ClusterOptions extends QueueOptions {
  /**
   * How long a run waits for a worker that can serve it, once every worker so far has refused it. It then throws
   * their reasons. The default is 15,000. With no worker at all, a run waits for ever and says so.
   */
  patienceMs?: number;
}

function checkTravel({ bots }: Contest, onNotice: (message: string) => void): void {
  const commands = bots.filter(({ language }) => language === "command");
  if (commands.length > 0) {
    throw new InputError(
      `a cmd: entry (${commands.map(({ main }) => quote(main)).join(", ")}) cannot travel to other machines. Give the bot as a file or a folder, or play without a queue.`,
    );
  }
  for (const origin of new Set(bots.flatMap((bot) => bot.origin ?? []))) {
    onNotice(
      `A script in ${origin} may read files beside it, which workers do not get. If it does, give it a folder of its own.`,
    );
  }
}

/**
 * An executor that has workers on other machines play the matches, with the same results as this machine would
 * get. It connects when a run opens it, and the run leaves no key behind.
 *
 * @throws An `InputError` for a malformed URL. The run throws one if the server cannot be used at its start.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { clusterExecutor } from "@arena/cluster";
 * import { runTournament } from "@arena/runner";
 *
 * const executor = clusterExecutor({ url: "redis://localhost", onNotice: console.error });
 * await runTournament({ game: boulders, entries: ["random", "champion"], executor });
 * ```
 */
export function clusterExecutor(options: ClusterOptions): Executor {
  const address = new Address(options);
  const { onNotice = () => {}, patienceMs = 15_000 } = options;
  return {
    async open(contest, signal) {
      checkTravel(contest, onNotice);
      const crew = new Crew(address.shown, patienceMs, onNotice);
      return ClusterSession.open({ address, contest, crew, onNotice }, signal);
    },
  };
}
