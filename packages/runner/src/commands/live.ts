import { BotBuilder } from "../execute/bot-builder";
import { LiveBot } from "../execute/live/live-bot";
import { checkRunOptions } from "./run/check-options";
import type { RunOptions } from "./run/options";
import { withRun } from "./run/prepare";

/** What {@link withLiveBot} takes. The bot is told of `time`, but only `timeoutMs` is held against it. */
export interface LiveBotOptions extends Pick<RunOptions, "game" | "settings" | "time" | "isolation" | "cwd"> {
  /** The bot, as `arena match` takes it. */
  bot: string;
  /** The longest that one answer may take. */
  timeoutMs: number;
  /** Stops the checking and building. */
  signal: AbortSignal;
}

/**
 * Checks and builds a bot, lends it to `work` as the opponent in matches that `work` steps, and then ends its processes.
 *
 * @throws An `InputError` for bad options, or for a bot that cannot be found, built or loaded.
 */
export async function withLiveBot<T>(
  options: LiveBotOptions,
  work: (bot: LiveBot) => Promise<T>,
): Promise<T> {
  const { signal, timeoutMs } = options;
  const { game, contest } = await checkRunOptions(options);
  // The run ends here, so that no pool process lies idle for hours. A compiled bot is then in the cache.
  const { snapshot, name, params, location } = await withRun(
    { ...options, jobs: 1 },
    { groups: [{ entries: [options.bot] }] },
    async (run) => run.groups[0][0],
  );
  const builder = await BotBuilder.open(game, contest, { signal });
  let bot: LiveBot | undefined;
  try {
    bot = new LiveBot({
      built: (await builder.build(snapshot, signal)).bot,
      name,
      params,
      time: contest.time,
      timeoutMs,
      mayShareProcess: contest.isolation === "context",
      isHouseBot: location.kind === "house",
    });
    return await work(bot);
  } finally {
    await bot?.close();
    await builder.close();
  }
}
