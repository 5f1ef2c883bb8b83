import { type BotContext, Random } from "@arena/game";
import { turnMs } from "@arena/game/internal";
import { declareParameter } from "./parameters";

let arriving: BotContext | undefined;

/** Lets the SDK's functions reach what is private to a bot. */
export let contextOfBot: (bot: Bot) => BotContext;

/**
 * Makes a bot for a match. The context goes round the constructor, not through it, so that `this.random` and
 * `this.param` work in field initialisers, and so that a bot's own constructor has nothing to pass on.
 */
export function construct<T extends Bot>(botClass: object, context: BotContext): T {
  arriving = context;
  try {
    return new (botClass as new () => T)();
  } finally {
    arriving = undefined;
  }
}

function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value);
  } catch {
    return String(value);
  }
}

/** For a bot that is made with `new`, as in a unit test. */
function contextOutsideMatch(): BotContext {
  return {
    random: new Random(0),
    settings: {},
    turnMs: turnMs(null),
    params: {},
    // Drawings and parameters are declared in lines that only a match reads.
    log: (line) => /^@(draw|param) /.test(line) || console.log(line),
  };
}

/**
 * What bots of every game have. Extend your game's class, such as {@link BouldersBot}. The class of a game of your own
 * extends {@link GameBot}. Each match gets a new object.
 */
export abstract class Bot {
  readonly #context: BotContext = arriving ?? contextOutsideMatch();

  static {
    contextOfBot = (bot) => bot.#context;
  }

  /** Your own generator. The match's seed decides its numbers, so a match can be played again exactly. */
  readonly random: Random = this.#context.random;

  /** Whole milliseconds added to your clock each turn. A bot that never takes longer cannot lose on time. */
  get turnMs(): number {
    return this.#context.turnMs;
  }

  /** Adds a line to your log, which the viewer shows under this turn. Under the command, `console.log` does so too. */
  log(...values: unknown[]): void {
    this.#context.log(values.map(show).join(" "));
  }

  /**
   * Declares a number that `arena tune` can improve and that users can set, as in `mine.ts@boldness=7`. Call it
   * before the first turn, best in a field: `boldness = this.param("boldness", 5, 1, 10)`.
   *
   * @returns The value that the user set, or else `defaultValue`. It may have a fraction, unlike {@link wholeParam}'s.
   */
  param(name: string, defaultValue: number, min: number, max: number): number {
    return declareParameter(this.#context, name, [defaultValue, min, max], "any");
  }
}
