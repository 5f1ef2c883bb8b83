import { BotSeat } from "@arena/bot-sdk";
import { Match, type Player, type SavedMatch } from "@arena/game";
import { type BotFailure, catchUp, readAction, WAITED } from "@arena/game/internal";
import type { Answer } from "../messages";
import { type DraftHost, type GuardedDraft, plainAction } from "./hosts";
import { describeFault } from "./whole-match";

/** The draft in a copy of a match that the page drives. */
export class SteppedMatch {
  /** The draft's opening action, or its forfeit at start-up. */
  readonly opening: Answer;
  readonly #match: Match;
  readonly #bot: BotSeat;
  #failure: BotFailure | undefined;
  #thrown: unknown;
  #saved: SavedMatch;

  constructor(
    readonly guarded: GuardedDraft,
    private readonly draft: DraftHost,
    saved: SavedMatch,
  ) {
    const { seat } = guarded;
    const { game } = guarded.briefing;
    let player: Player;
    const nextTurn = (): number => {
      let turn = guarded.guard.turn + 1;
      while (game.toMove && this.#saved.actions[seat][turn] === WAITED) turn++;
      return turn;
    };
    const timed: Player = {
      ready: (view) =>
        this.#call(-1, () => {
          player = draft.start();
          return player.ready?.(view);
        }),
      play: (view) => this.#call(nextTurn(), () => player.play(view)),
    };
    this.#saved = saved;
    this.#match = Match.restore(game, saved);
    this.#bot = new BotSeat({ game: game.name, createPlayer: () => timed }, this.#match, seat);
    const opening = saved.openings[seat] === null ? this.#match.toJSON().openings[seat] : null;
    this.opening = this.#forfeit() ?? { action: opening === null ? undefined : readAction(game, opening) };
  }

  /** Brings the copy up to the page's match, and asks the draft for its next action. */
  act(saved: SavedMatch): Answer {
    this.#saved = saved;
    if (!this.#match.result) catchUp(this.#match, saved);
    this.guarded.guard.forgetAnnouncement();
    const action = this.#bot.act();
    return this.#forfeit() ?? { action: plainAction(this.#match.game, action) };
  }

  /** Whatever this throws, the seat turns into a forfeit. */
  #call(turn: number, botCode: () => unknown): unknown {
    const { guard } = this.guarded;
    let action: unknown;
    guard.before(turn);
    try {
      action = botCode();
      this.#failure = guard.after();
    } catch (thrown) {
      guard.after();
      this.#thrown = thrown;
      this.#failure = this.draft.explain(thrown);
    }
    if (this.#failure) throw this.#failure;
    return action;
  }

  #forfeit(): Answer | undefined {
    const fault = this.#match.result?.faults[this.guarded.seat];
    if (!fault) return undefined;
    // The host would not blame the bot for what was thrown.
    if (this.#thrown && !this.#failure) throw this.#thrown;
    const whole = { ...fault, ...this.#failure };
    return { fault: describeFault(this.guarded, whole, this.draft.faultLine(whole)) };
  }
}
