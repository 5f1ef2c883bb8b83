import type { BotContext, Player } from "@arena/game";
import { construct } from "./bot";
import { DrawingBot } from "./drawing-bot";
import { optionalMethod } from "./optional-method";

/**
 * What the SDK class of your own game extends. Give that class the game's name, and any helpers. Its bots then
 * have the match's `random`, parameters, clock and log.
 *
 * @typeParam View - What a seat may know.
 * @typeParam Action - What a seat does in a turn.
 *
 * @example
 * ```ts
 * import { GameBot } from "@arena/bot-sdk";
 *
 * export abstract class NimBot extends GameBot<{ heap: number }, number> {
 *   static readonly game = "nim";
 * }
 *
 * export default class Careless extends NimBot {
 *   play(view: { heap: number }): number {
 *     return 1 + this.random.int(view.heap);
 *   }
 * }
 * ```
 */
export abstract class GameBot<View, Action> extends DrawingBot {
  /** How a runner makes the bot for a match. You do not call this. */
  static createPlayer<View, Action>(context: BotContext): Player<View, Action> {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the author's subclass.
    const bot = construct<GameBot<View, Action>>(this, context);
    if (typeof bot.play !== "function") throw new TypeError("a bot needs a method play(view)");
    const init = optionalMethod(bot, "init", context);
    return { ready: (view) => init(view) as Action | undefined, play: bot.play.bind(bot) };
  }

  /** Called once before the first turn, if you define it. In a game with opening actions, it may return one. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most return nothing, and need no `return`.
  init?(view: View): Action | void;

  /** Chooses this turn's action. It is looked up once a match. */
  abstract play(view: View): Action;
}
