// Loading bundled bots and games, the same way in a pool process and in a bot's own.
import { Console } from "node:console";
import { type BotDefinition, type Game, InputError } from "@arena/game";
import { describeThrown, quote } from "@arena/support/text";
import { defaultExport, runModule } from "../system/bundles/load";
import { sourceLine } from "../system/bundles/source-maps";

export function loadRules(file: string): Game {
  return defaultExport(runModule(file)) as Game;
}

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

export function describeCrash(thrown: unknown, bundle: string): string {
  // A stand-in gives the reason why another bot does not play, and that bot has thrown nothing.
  const { standInFor } = Object(thrown);
  if (typeof standInFor === "string") return standInFor;
  const place = sourceLine(thrown, bundle);
  return `it threw ${describeThrown(thrown).replace(/\s*\n\s*/g, " ")}${place ? ` (at ${place})` : ""}`;
}

/** A whole `console` that hands its text to `write`. */
export function consoleTo(write: (text: string) => void): Console {
  const stdout = { write } as unknown as NodeJS.WritableStream;
  return new Console({ stdout, ignoreErrors: false, colorMode: false });
}
