import type { Match, Seat } from "@arena/game";
import { type Encoding, type Episode, sizeOf } from "@arena/games";

/** An episode on the game's own {@link Match}, as any game and any opponent can play it. */
export class MatchEpisode implements Episode {
  winner: Seat | null | undefined;
  /** What each seat has been shown of this turn. */
  readonly #views: unknown[] = [];

  constructor(
    readonly match: Match,
    private readonly encoding: Encoding,
  ) {}

  score(seat: Seat): number {
    return this.match.scores[seat];
  }

  play(choices: Int32Array, at: number): void {
    const second = this.encoding.act(this.#view(1), choices, at + sizeOf(this.encoding.action.shape));
    this.playAgainst(choices, at, second);
  }

  /** Plays seat 0's choices against an opponent's action, which is undefined if it has forfeited. */
  playAgainst(choices: Int32Array, at: number, action: unknown): void {
    if (action !== undefined) this.match.play(this.encoding.act(this.#view(0), choices, at), action);
    this.#views[0] = this.#views[1] = undefined;
    this.winner = this.match.result?.winner;
  }

  observe(seat: Seat, out: Float32Array, at: number): void {
    this.encoding.observe(this.#view(seat), out, at);
  }

  #view(seat: Seat): unknown {
    this.#views[seat] ??= this.match.view(seat);
    return this.#views[seat];
  }
}
