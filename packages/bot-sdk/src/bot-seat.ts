import {
  type BotDefinition,
  type Drawing,
  type Fault,
  InputError,
  type LogEntry,
  type Match,
  type Player,
  type Seat,
  type Settings,
  type TimeControl,
} from "@arena/game";
import {
  briefingFor,
  type LogBook,
  makeConditions,
  seededMathRandom,
  stepViews,
  type UnenforcedClock,
  untimedSeat,
  withLogEnd,
} from "@arena/game/internal";
import { quote } from "@arena/support/text";
import { requireDeclared } from "./parameters";
import { crashMessage, findGame } from "./play-match";

/** How a {@link BotSeat} is set up. */
export interface BotSeatOptions {
  /** The bot's name in a replay. The default is its class's name. */
  name?: string;
  /** Values for its parameters. */
  params?: Record<string, number>;
  /** The clock that `timeLeftMs` reads, though the bot never loses on time. The default is the game's. */
  time?: TimeControl;
}

/**
 * A bot in one seat of a `Match`, which you ask for one turn at a time, with no time limit. From the same seed, it plays
 * as it does under {@link playMatch} and `arena match`.
 *
 * It may join a match at any turn. It is then shown each turn that it missed, and its answers to those are dropped.
 * A bot that throws or moves illegally forfeits the match.
 *
 * @example
 * ```ts
 * import { BotSeat } from "@arena/bot-sdk";
 * import { bouldersBots } from "@arena/bots";
 * import { createMatch } from "@arena/boulders-core";
 *
 * const match = createMatch({ games: 10, practice: true }, "seed");
 * const champion = new BotSeat(bouldersBots.champion, match, 1);
 * while (!match.result) champion.playAgainst(2);
 * console.log(match.toReplay(["me", champion]).winner); // 1
 * ```
 */
export class BotSeat<S extends Settings = Settings, View = unknown, Action = unknown> {
  /** The bot's name in a replay. */
  readonly name: string;
  /** The values that were set for its parameters. */
  readonly params: Record<string, number>;

  readonly #match: Match<S, View, Action>;
  readonly #seat: Seat;
  readonly #view: View;
  readonly #mathRandom: () => number;
  readonly #book: LogBook;
  readonly #clock: UnenforcedClock;
  #player: Player | undefined;
  /** The bot's answer to the last turn that it was shown, which is its clock's turn. */
  #answer: unknown;
  /** The first turn that it has neither been shown nor waited through. */
  #nextTurn = 0;

  /**
   * Starts the bot, and gives the match its opening action if the seat can still open.
   *
   * @throws `InputError` if `bot` is not a bot for the match's game, `seat` is not 0 or 1, or a parameter does not fit.
   */
  constructor(bot: BotDefinition, match: Match<S, View, Action>, seat: Seat, options: BotSeatOptions = {}) {
    if (typeof bot?.createPlayer !== "function") {
      throw new InputError(`expected a bot's class (without "new"), got ${quote(bot)}.`);
    }
    if (seat !== 0 && seat !== 1) throw new InputError(`expected seat 0 or 1, got ${quote(seat)}.`);
    const game = findGame([bot], match.game);
    const { seed, openings } = match.toJSON();
    this.name = options.name ?? String(Object(bot).name || "bot");
    this.params = options.params ?? {};
    const briefing = briefingFor(game, makeConditions(match.settings, seed, options.time), seat, this.params);
    const { book, clock, context } = untimedSeat(briefing);
    this.#match = match;
    this.#seat = seat;
    this.#view = match.game.createView(match.settings);
    this.#mathRandom = seededMathRandom(briefing.botSeed);
    this.#book = book;
    this.#clock = clock;
    if (this.#isOver) return;

    const opening = this.#call(() => {
      this.#player = bot.createPlayer(context);
      return this.#player.ready?.(this.#view);
    });
    if (!match.result) requireDeclared(this.name, this.params, book.close().parameters);
    const canOpen = game.open && match.turn === 0 && openings[seat] === null;
    if (canOpen && opening !== undefined && this.#isLegal(opening) && !match.result) {
      match.open(seat, opening as Action);
    }
  }

  /** What it has logged so far. */
  get log(): LogEntry[] {
    return this.#book.close().log;
  }

  /** What it has drawn so far. */
  get drawings(): Drawing[] {
    return [...this.#book.close().drawings];
  }

  /**
   * The bot's action for the match's next turn, to pass to `match.play`. Asking again gives the same one.
   *
   * @returns Nothing if the bot is not to move or has forfeited, or if the match is over.
   */
  act(): Action | undefined {
    const match = this.#match;
    if (this.#nextTurn < match.turn) this.#catchUp();
    this.#nextTurn = match.turn + 1;
    if (this.#isOver || !match.toMove.includes(this.#seat)) return undefined;
    if (this.#clock.turn < match.turn) {
      match.view(this.#seat, this.#view);
      this.#show(match.turn);
      if (!this.#isOver) this.#isLegal(this.#answer);
    }
    return this.#isOver ? undefined : (this.#answer as Action);
  }

  /**
   * Plays one turn of the match: the bot's action, and `action` for the other seat. The bot does not see `action` first.
   * Leave `action` out on a turn when only the bot is to move.
   *
   * @throws `InputError` if `action` is illegal or the match was over. You can then ask again.
   */
  playAgainst(action?: Action): void {
    if (this.#match.result) throw new InputError("the match is over.");
    const own = this.act();
    if (this.#match.result) return;
    if (this.#seat === 0) this.#match.play(own, action);
    else this.#match.play(action, own);
  }

  /** A bot is still asked on the turn that the other forfeits, since two faults on one turn are a draw. */
  get #isOver(): boolean {
    const { result } = this.#match;
    if (!result) return false;
    const theirs = result.faults[1 - this.#seat];
    return result.faults[this.#seat] !== null || theirs === null || (theirs.turn < 0 && !!this.#player);
  }

  #catchUp(): void {
    const match = this.#match;
    for (const turn of stepViews(match.game, match.toJSON(), this.#seat, this.#view)) {
      if (turn > this.#clock.turn && turn < match.turn && !this.#isOver) this.#show(turn);
    }
  }

  /** Has the bot answer its view, which has been filled for this turn. */
  #show(turn: number): void {
    this.#clock.before(turn);
    this.#answer = this.#call(() => this.#player?.play(this.#view));
  }

  #call(botCode: () => unknown): unknown {
    const systemRandom = Math.random;
    Math.random = this.#mathRandom;
    try {
      return botCode();
    } catch (thrown) {
      return this.#forfeit("crash", crashMessage(thrown));
    } finally {
      Math.random = systemRandom;
      this.#clock.after();
    }
  }

  #isLegal(action: unknown): boolean {
    const problem = this.#match.check(this.#seat, action);
    if (problem !== undefined) this.#forfeit("illegal", problem);
    return problem === undefined;
  }

  #forfeit(kind: Fault["kind"], sentence: string): void {
    const { message } = withLogEnd({ kind, message: sentence }, this.log);
    this.#match.forfeit(this.#seat, kind, message, this.#clock.turn < 0 ? "start-up" : undefined);
  }
}
