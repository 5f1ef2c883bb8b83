// All that this file exports is public.
import { type BouldersView, DYNAMITE } from "@arena/boulders-core";
import type { BotContext, Player } from "@arena/game";
import { Bot, construct } from "./bot";
import { optionalMethod } from "./optional-method";

export {
  type BouldersSolution,
  type BouldersView,
  beats,
  DYNAMITE,
  MAX_POSITION,
  resolveGame,
  type SolveOptions,
  solveBoulders,
} from "@arena/boulders-core";

/**
 * A Boulders bot. Extend it, write `play`, and make the class your file's default export.
 *
 * @example
 * ```ts
 * import { BouldersBot, type BouldersView, DYNAMITE } from "@arena/bot-sdk";
 *
 * export default class Patient extends BouldersBot {
 *   play(view: BouldersView): number {
 *     return view.stake >= 5 && view.mySticks > 0 ? DYNAMITE : this.random.pick([1, 2, 4]);
 *   }
 * }
 * ```
 */
export abstract class BouldersBot extends Bot {
  /** The game that the bot plays. */
  static readonly game = "boulders";

  /** How a runner makes the bot for a match. You do not call this. */
  static createPlayer(context: BotContext): Player<BouldersView, number> {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the author's subclass.
    const bot = construct<BouldersBot>(this, context);
    if (typeof bot.play !== "function") throw new TypeError("a BouldersBot needs a method play(view)");
    const init = optionalMethod(bot, "init", context);
    return { ready: (view) => void init(view), play: bot.play.bind(bot) };
  }

  /** Called once before the first game, if you define it. Its time counts as start-up, not against your clock. */
  init?(view: BouldersView): void;

  /** Chooses this game's move: `DYNAMITE`, or a launch position from 1 to 2,147,483,647. It is looked up once a match. */
  abstract play(view: BouldersView): number;
}

/**
 * The lowest position that beats `position`: 2 for 1, 3 for 2, and 1 for anything higher. No position beats
 * dynamite or helps before the first game (-1), so for those it is 1.
 */
export function counterTo(position: number): number {
  return position > DYNAMITE && position <= 2 ? position + 1 : 1;
}
