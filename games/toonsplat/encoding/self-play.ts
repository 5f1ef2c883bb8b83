import type { Seat } from "@arena/game";
import { Position, type ToonSplatSettings } from "@arena/toonsplat-core";
import type { Episode } from "../../encoding";
import { CHOICES } from "./steps";

/**
 * Self-play on the core's forward model. Single steps need no queues, orders or views, and without those a tick is
 * several times quicker (bench/learning.py). The position is as seat 0 sees it, and seat 1 sees its squares reversed.
 */
export class SelfPlay implements Episode {
  readonly #position: Position;
  readonly #myTargets: Int16Array;
  readonly #theirTargets: Int16Array;

  constructor(
    settings: ToonSplatSettings,
    private readonly steps: Int16Array,
  ) {
    this.#position = new Position(settings);
    this.#myTargets = this.#position.mine.slice();
    this.#theirTargets = this.#position.theirs.slice();
  }

  get winner(): Seat | null | undefined {
    const { tick, ticks, myScore, theirScore } = this.#position;
    if (tick < ticks) return undefined;
    return myScore === theirScore ? null : myScore > theirScore ? 0 : 1;
  }

  score(seat: Seat): number {
    return seat === 0 ? this.#position.myScore : this.#position.theirScore;
  }

  play(choices: Int32Array, at: number): void {
    const { mine, theirs, botlets, board } = this.#position;
    const last = board.length - 1;
    for (let botlet = 0; botlet < botlets; botlet++) {
      this.#myTargets[botlet] = this.steps[mine[botlet] * CHOICES + choices[at + botlet]];
      this.#theirTargets[botlet] =
        last - this.steps[(last - theirs[botlet]) * CHOICES + choices[at + botlets + botlet]];
    }
    this.#position.step(this.#myTargets, this.#theirTargets);
  }

  observe(seat: Seat, out: Float32Array, at: number): void {
    const { board, mine, theirs, tick } = this.#position;
    const last = board.length - 1;
    if (seat === 0) out.set(board, at);
    else for (let square = 0; square <= last; square++) out[at + square] = 0 - board[last - square];
    at = this.#writeTeam(seat, seat === 0 ? mine : theirs, out, at + board.length);
    at = this.#writeTeam(seat, seat === 0 ? theirs : mine, out, at);
    out[at++] = tick;
    out[at++] = this.score(seat);
    out[at] = this.score((1 - seat) as Seat);
  }

  #writeTeam(seat: Seat, squares: Int16Array, out: Float32Array, at: number): number {
    const { size } = this.#position;
    for (let botlet = 0; botlet < squares.length; botlet++) {
      const square = seat === 0 ? squares[botlet] : size * size - 1 - squares[botlet];
      const y = (square / size) | 0;
      out[at++] = square - y * size;
      out[at++] = y;
    }
    return at;
  }
}
