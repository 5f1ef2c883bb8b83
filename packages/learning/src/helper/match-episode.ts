import { InputError, type Match, type Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { type Encoding, type Episode, type Observations, sizeOf } from "@arena/games";
import { quote } from "@arena/support/text";
import type { OpposedEpisode } from "./batch";

/**
 * An episode on the game's own {@link Match}, as any game and any opponent can play it. A new episode cannot be over
 * already, so if its match ends before the learner has moved, it ends on the first step, whatever that holds.
 */
export class MatchEpisode implements Episode, OpposedEpisode {
  winner: Seat | null | undefined;
  /** What each seat has been shown of this turn. */
  readonly #views: unknown[] = [];

  constructor(
    readonly match: Match,
    private readonly encoding: Encoding,
  ) {}

  score(seat: Seat): number {
    const { game, scores } = this.match;
    if (Number.isFinite(scores[seat])) return scores[seat];
    throw new InputError(
      `the game ${game.name} must give numbers as scores, but gave ${quote(scores[seat])}.`,
      "bad-game",
    );
  }

  play(choices: Int32Array, at: number): void {
    if (!this.match.result) {
      const first = this.#act(0, choices, at);
      this.#playTurn(first, this.#act(1, choices, at + sizeOf(this.encoding.action.shape)));
    }
    this.endStep();
  }

  playAgainst(seat: Seat, choices: Int32Array, at: number, action: unknown): void {
    const own = this.#act(seat, choices, at);
    if (seat === 0) this.#playTurn(own, action);
    else this.#playTurn(action, own);
  }

  /** The action that a seat's choices mean, or undefined if it waits. An illegal one forfeits the match. */
  #act(seat: Seat, choices: Int32Array, at: number): unknown {
    const { match, encoding } = this;
    if (!match.toMove.includes(seat)) return undefined;
    const action = encoding.act(this.#view(seat), choices, at);
    const problem = encoding.mask && match.check(seat, action);
    if (problem) match.forfeit(seat, "illegal", problem);
    return action;
  }

  /** Plays each seat's action, unless one has forfeited. */
  #playTurn(first: unknown, second: unknown): void {
    if (!this.match.result) this.match.play(first, second);
    for (const seat of SEATS) this.#views[seat] = undefined;
  }

  /** Lets the learner know if the match is over. */
  endStep(): void {
    this.winner = this.match.result?.winner;
  }

  observe(seat: Seat, out: Observations, at: number): void {
    this.encoding.observe(this.#view(seat), out, at);
  }

  mask(seat: Seat, out: Uint8Array): void {
    if (this.match.result) out.fill(this.winner === undefined ? 1 : 0);
    else this.encoding.mask?.(this.#view(seat), out);
  }

  #view(seat: Seat): unknown {
    this.#views[seat] ??= this.match.view(seat);
    return this.#views[seat];
  }
}
