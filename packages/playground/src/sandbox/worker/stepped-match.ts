import { BotSeat } from "@arena/bot-sdk";
import { Match, type Player, type SavedMatch } from "@arena/game";
import { type BotFailure, readAction, recordAction } from "@arena/game/internal";
import type { Answer } from "../messages";
import type { DraftHost, DraftSetup } from "./hosts";
import { describeFault } from "./whole-match";

/** The draft in a copy of a match that the page drives. */
export class SteppedMatch {
  /** The draft's opening action, or its forfeit at start-up. */
  readonly opening: Answer;
  readonly #match: Match;
  readonly #bot: BotSeat;
  #failure: BotFailure | undefined;
  #thrown: unknown;

  constructor(
    readonly setup: DraftSetup,
    private readonly draft: DraftHost,
    saved: SavedMatch,
  ) {
    const { rules, seat } = setup;
    let player: Player;
    let turn = 0;
    const guarded: Player = {
      ready: (view) =>
        this.#call(-1, () => {
          player = draft.start();
          return player.ready?.(view);
        }),
      play: (view) => this.#call(turn++, () => player.play(view)),
    };
    this.#match = Match.restore(rules, saved);
    this.#bot = new BotSeat({ game: rules.name, createPlayer: () => guarded }, this.#match, seat);
    const action = saved.openings[seat] === null ? this.#match.toJSON().openings[seat] : null;
    this.opening = this.#forfeit() ?? { action };
  }

  /** Brings the copy up to the page's match, and asks the draft for its next action. */
  act({ openings, actions: [first, second] }: SavedMatch): Answer {
    const { rules, seat, guard } = this.setup;
    const match = this.#match;
    const other = seat === 0 ? 1 : 0;
    if (openings[other] !== null && match.turn === 0 && match.toJSON().openings[other] === null)
      match.open(other, readAction(rules, openings[other]));
    while (match.turn < first.length && !match.result)
      match.play(readAction(rules, first[match.turn]), readAction(rules, second[match.turn]));
    guard.forgetAnnouncement();
    const action = this.#bot.act();
    return this.#forfeit() ?? { action: action === undefined ? null : recordAction(rules, action) };
  }

  /** Whatever this throws, the seat turns into a forfeit. */
  #call(turn: number, botCode: () => unknown): unknown {
    const { guard } = this.setup;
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
    const fault = this.#match.result?.faults[this.setup.seat];
    if (!fault) return undefined;
    // The host would not blame the bot for what was thrown.
    if (this.#thrown && !this.#failure) throw this.#thrown;
    return { fault: describeFault(this.setup, { ...fault, ...this.#failure }, this.draft.faultLine()) };
  }
}
