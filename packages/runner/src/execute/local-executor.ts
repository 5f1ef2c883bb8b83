import { InputError } from "@arena/game";
import { abortedBy } from "@arena/support/async";
import { loadGame } from "../games/load-game";
import type { Snapshot } from "../languages/snapshot";
import type { Executor } from "./executor";
import { resolveConcurrency } from "./limits";
import { LocalSession } from "./local-session";

async function addAll(session: LocalSession, bots: readonly Snapshot[], signal: AbortSignal): Promise<void> {
  const verdicts = await Promise.all(bots.map((bot) => session.add(bot, { signal, start: false })));
  const problems = verdicts.flatMap((verdict, index) =>
    verdict.ok ? [] : `${bots[index].main}: ${verdict.reason}`,
  );
  if (problems.length === 0) return;
  throw new InputError(
    `a bot cannot be built or loaded on this machine.\n${problems.join("\n")}`,
    "broken-bot",
  );
}

/**
 * The executor that plays on this machine, as every run does unless it is given another. A cluster's workers
 * play on it too.
 *
 * @param options - `jobs` is how many matches it plays at once. The default is the number of cores.
 */
export function localExecutor(options: { jobs?: number } = {}): Executor {
  return {
    async open(config, { bots = [], signal } = {}) {
      const game = await loadGame(config.game, config.cwd);
      const { name, rulesVersion } = game.rules;
      if (name !== config.gameName || rulesVersion !== config.rulesVersion) {
        throw new InputError(
          `the matches are of ${config.gameName} with rules version ${config.rulesVersion}, but this machine has ${name} with rules version ${rulesVersion}.`,
          "bad-game",
        );
      }
      const session = await LocalSession.open(game, config, resolveConcurrency(options.jobs), { signal });
      const opening = abortedBy(signal);
      try {
        await addAll(session, bots, opening.signal);
        return session;
      } catch (error) {
        await session.close();
        throw error;
      } finally {
        opening.abort();
      }
    },
  };
}
