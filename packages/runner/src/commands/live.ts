import { LiveBot } from "../execute/live/live-bot";
import { LocalSession } from "../execute/local-session";
import { checkRunOptions, type RunOptions } from "./run/options";
import { enterBots } from "./run/prepare";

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
  const checked = await checkRunOptions(options);
  const { game, config } = checked;
  const session = await LocalSession.open(game, config, 1, { signal });
  let bot: LiveBot | undefined;
  try {
    const { bots } = await enterBots(checked, session, { groups: [{ entries: [options.bot] }] }, options);
    const [{ build, name, params, location }] = bots;
    // The pool was needed only to check the bot, and would lie idle for hours.
    await session.closePool();
    const isHouseBot = location.kind === "house";
    const mayHang = !isHouseBot || typeof config.game === "string";
    bot = new LiveBot({ ...config, built: build.bot, name, params, timeoutMs, isHouseBot, mayHang });
    return await work(bot);
  } finally {
    await bot?.close();
    await session.close();
  }
}
