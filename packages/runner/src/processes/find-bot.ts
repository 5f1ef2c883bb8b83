// This needs nothing of Node, since it also runs inside WebAssembly's sandbox.
import { type BotDefinition, InputError } from "@arena/game";
import { describeThrown, quote } from "@arena/support/text";
import { defaultExport } from "../system/bundles/default-export";

/** Finds the bot among a file's exports, or says what is there instead. */
export function findBot(exports: Record<string, unknown>, gameName: string): BotDefinition {
  const bot = defaultExport(exports) as Partial<BotDefinition> | undefined;
  if (typeof bot?.createPlayer === "function") {
    if (bot.game === gameName) return bot as BotDefinition;
    throw new InputError(`it is a bot for ${bot.game}, not for ${gameName}.`);
  }
  const advice = 'Write "export default class ..." and extend the SDK\'s class for the game.';
  if (bot === undefined || (bot === exports && typeof bot === "object")) {
    throw new InputError(`it has no default export. ${advice}`);
  }
  if (typeof bot === "function") {
    throw new InputError(
      "its default export is not a bot. It must extend its game's class, such as BouldersBot. The class of a new game extends GameBot, and not Bot.",
    );
  }
  throw new InputError(`its default export is not a bot, but ${quote(bot)}. ${advice}`);
}

export function describeThrowing(thrown: unknown): string {
  // A stand-in gives the reason why another bot does not play, and that bot has thrown nothing.
  const { standInFor } = Object(thrown);
  if (typeof standInFor === "string") return standInFor;
  return `it threw ${describeThrown(thrown).replace(/\s*\n\s*/g, " ")}`;
}
