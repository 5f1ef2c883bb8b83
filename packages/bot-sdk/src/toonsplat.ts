// All that this file exports is public.
import type { BotContext, Player } from "@arena/game";
import { Mode, type Order, type ToonSplatView } from "@arena/toonsplat-core";
import { construct, contextOfBot } from "./bot";
import { DrawingBot } from "./game-bot";
import { optionalMethod } from "./optional-method";

export {
  distance,
  Mode,
  neighbours,
  Paint,
  type Point,
  Position,
  type Target,
  type ToonSplatView,
  toPoint,
  toSquare,
} from "@arena/toonsplat-core";

/**
 * A ToonSplat bot. Extend it, write `init`, `tick` or both, and make the class your file's default export.
 *
 * @example
 * ```ts
 * import { Mode, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
 *
 * export default class Corners extends ToonSplatBot {
 *   init(): void {
 *     this.move(0, 9, 0, Mode.HorizontalFirst);
 *   }
 *   tick(view: ToonSplatView): void {
 *     if (view.tick === 50) this.cancelAllOperations(0);
 *   }
 * }
 * ```
 */
export abstract class ToonSplatBot extends DrawingBot {
  /** The game that the bot plays. */
  static readonly game = "toonsplat";

  #orders: Order[] = [];

  /** How a runner makes the bot for a match. You do not call this. */
  static createPlayer(context: BotContext): Player<ToonSplatView, readonly Order[]> {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the author's subclass.
    const bot = construct<ToonSplatBot>(this, context);
    if (!bot.init && !bot.tick) throw new TypeError("a ToonSplatBot needs a method tick(view) or init(view)");
    const ordersOf = (method: "init" | "tick") => {
      const call = optionalMethod(bot, method, context);
      return (view: ToonSplatView): Order[] => {
        call(view);
        const orders = bot.#orders;
        bot.#orders = [];
        return orders;
      };
    };
    return { ready: ordersOf("init"), play: ordersOf("tick") };
  }

  /** Called once before the first tick, if you define it. It may give orders. Its time counts as start-up. */
  init?(view: ToonSplatView): void;

  /** Called on every tick, if you define it. Give orders with `move` and `cancelAllOperations`. */
  tick?(view: ToonSplatView): void;

  /** Appends a target to a botlet's move queue. A botlet, square or mode that does not exist forfeits the match. */
  move(botlet: number, x: number, y: number, mode: Mode = Mode.HorizontalFirst): void {
    this.#give({ type: "move", botlet, x, y, mode });
  }

  /** Empties a botlet's move queue. */
  cancelAllOperations(botlet: number): void {
    this.#give({ type: "cancel", botlet });
  }

  #give(order: Order): void {
    this.#orders.push(order);
    contextOfBot(this).onPartialAction?.([order]);
  }
}
