import type { BotContext, Player } from "@arena/game";
import { Mode, type Order, type Point, type ToonSplatView } from "@arena/toonsplat-core";
import { finisherOf } from "../async-methods";
import { Bot, construct } from "../bot";
import { formatLabel, formatLine, formatSquare } from "../drawing";
import { warnOfMisspelling } from "../misspelt-methods";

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
export abstract class ToonSplatBot extends Bot {
  /** The game that the bot plays. */
  static readonly game = "toonsplat";
  protected static override readonly joinsMatches = true;

  #orders: Order[] = [];

  /** How a runner makes the bot for a match. You do not call this. */
  static createPlayer(context: BotContext): Player<ToonSplatView, readonly Order[]> {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the author's subclass.
    const bot = construct<ToonSplatBot>(this, context);
    if (!bot.init && !bot.tick) throw new TypeError("a ToonSplatBot needs a method tick(view) or init(view)");
    const ordersOf = (method: "init" | "tick") => {
      warnOfMisspelling(bot, method, context);
      const finish = finisherOf(method, context);
      return (view: ToonSplatView): Order[] => {
        finish(bot[method]?.(view));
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
    this.#orders.push({ type: "move", botlet, x, y, mode });
  }

  /** Empties a botlet's move queue. */
  cancelAllOperations(botlet: number): void {
    this.#orders.push({ type: "cancel", botlet });
  }

  /** Marks a square in the viewer, for this tick. `color` is a CSS colour name or `#rrggbb`. */
  drawSquare(square: Point, color?: string): void {
    this.log(formatSquare(square, color));
  }

  /** Draws a line between two squares in the viewer, for this tick. */
  drawLine(from: Point, to: Point, color?: string): void {
    this.log(formatLine(from, to, color));
  }

  /** Writes up to 40 characters on a square in the viewer, for this tick. */
  drawLabel(square: Point, text: string | number, color?: string): void {
    this.log(formatLabel(square, text, color));
  }
}
