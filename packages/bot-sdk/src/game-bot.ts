import type { BotContext, Player } from "@arena/game";
import { Bot, construct } from "./bot";
import { optionalMethod } from "./optional-method";

function drawingLine(drawing: object): string {
  return `@draw ${JSON.stringify(drawing)}`;
}

/** A bot whose game has squares, on which it can draw for the viewer. */
export abstract class DrawingBot extends Bot {
  /** Marks a square in the viewer, for this turn. `color` is a CSS colour name or `#rrggbb`. */
  drawSquare(square: { x: number; y: number }, color?: string): void {
    this.log(drawingLine({ shape: "square", x: square.x, y: square.y, color }));
  }

  /** Draws a line between two squares in the viewer, for this turn. */
  drawLine(from: { x: number; y: number }, to: { x: number; y: number }, color?: string): void {
    this.log(drawingLine({ shape: "line", x: from.x, y: from.y, x2: to.x, y2: to.y, color }));
  }

  /** Writes up to 40 characters on a square in the viewer, for this turn. */
  drawLabel(square: { x: number; y: number }, text: string | number, color?: string): void {
    this.log(drawingLine({ shape: "label", x: square.x, y: square.y, text: String(text), color }));
  }
}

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
