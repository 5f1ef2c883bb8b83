import type { Settings } from "./game";
import type { Random } from "./random";

/** What a bot is given at the start of a match. */
export interface BotContext {
  /** The bot's own generator, seeded for this match and seat. */
  readonly random: Random;
  /** The match's settings. */
  readonly settings: Readonly<Settings>;
  /** Whole milliseconds added to the bot's clock each turn; 2147483647 when there is no clock. */
  readonly turnMs: number;
  /** The parameters that the user set for this bot. */
  readonly params: Readonly<Record<string, number>>;
  /** Adds a line to the bot's log. */
  log(line: string): void;
  /** The milliseconds that the bot can still spend, where the host can tell. Bots call the SDK's `timeLeftMs`. */
  timeLeftMs?(): number;
  /** Runs the bot's pending promise callbacks now, where the host can. The SDK uses it to finish an `async` method. */
  runMicrotasks?(): void;
  /**
   * Hears each part of an action as the bot gives it, so that the playground can show the line that gave an illegal one.
   *
   * @hidden
   */
  onPartialAction?(action: unknown): void;
}

/** A bot in one match. */
export interface Player<View = unknown, Action = unknown> {
  /** Called once before the first turn. In a game with opening actions, it may return one. */
  ready?(view: View): Action | undefined;
  /** Chooses this turn's action. */
  play(view: View): Action;
}

/**
 * What a bot's file exports by default. The SDK's classes fit this shape, and so does a plain object.
 *
 * @example
 * ```ts
 * import type { BotDefinition } from "@arena/game";
 *
 * const alwaysTwo: BotDefinition = { game: "boulders", createPlayer: () => ({ play: () => 2 }) };
 * export default alwaysTwo;
 * ```
 */
export interface BotDefinition<View = unknown, Action = unknown> {
  /** The name of the game that it plays. */
  readonly game: string;
  /** Makes the player for one match. */
  createPlayer(context: BotContext): Player<View, Action>;
}

/** A number that a bot lets users set and tune. */
export interface Parameter {
  /** Letters, digits and underscores. */
  name: string;
  /** Its value when nobody sets it. */
  default: number;
  /** The smallest value allowed. */
  min: number;
  /** The largest value allowed. */
  max: number;
  /** True if only whole numbers are allowed. */
  whole?: boolean;
}
