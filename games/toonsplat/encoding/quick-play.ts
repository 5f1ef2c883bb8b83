// Learners' matches on the core's forward model. Single steps need no queues, orders or views, and without those a
// tick is several times quicker. The position is as seat 0 sees it, and seat 1 sees its squares reversed.
import type { Seat } from "@arena/game";
import { type Order, Position, type ToonSplatSettings } from "@arena/toonsplat-core";
import { planSteps, type State } from "@arena/toonsplat-core/internal";
import type { Episode, Observations, RecordingEpisode } from "../../encoding";
import { OrderLog } from "./order-log";
import { CHOICES, type Grid } from "./steps";

class QuickPlay {
  constructor(
    protected readonly position: Position,
    private readonly grid: Grid,
  ) {}

  get winner(): Seat | null | undefined {
    const { tick, ticks, myScore, theirScore } = this.position;
    if (tick < ticks) return undefined;
    return myScore === theirScore ? null : myScore > theirScore ? 0 : 1;
  }

  score(seat: Seat): number {
    return seat === 0 ? this.position.myScore : this.position.theirScore;
  }

  observe(seat: Seat, out: Observations, at: number): void {
    const { board, mine, theirs, botlets, tick } = this.position;
    const teamsAt = at + board.length;
    const tickAt = teamsAt + 4 * botlets;
    if (tick === 0) out.fill(0, at, teamsAt);
    this.#writeTeam(seat, mine, out, at, teamsAt + 2 * botlets * seat);
    this.#writeTeam(seat, theirs, out, at, teamsAt + 2 * botlets * (1 - seat));
    out[tickAt] = tick;
    out[tickAt + 1] = this.score(seat);
    out[tickAt + 2] = this.score((1 - seat) as Seat);
  }

  /** Fills `targets` with the squares that a seat's choices lead to. */
  protected aim(seat: Seat, choices: Int32Array, at: number, targets: Int16Array): Int16Array {
    const { mine, theirs, botlets, board } = this.position;
    const { steps } = this.grid;
    const last = board.length - 1;
    for (let botlet = 0; botlet < botlets; botlet++) {
      const choice = choices[at + botlet];
      if (seat === 0) targets[botlet] = steps[mine[botlet] * CHOICES + choice];
      else targets[botlet] = last - steps[(last - theirs[botlet]) * CHOICES + choice];
    }
    return targets;
  }

  /** Writes where a team stands, and the paint there. No other square can have changed in the last tick. */
  #writeTeam(seat: Seat, team: Int16Array, out: Observations, boardAt: number, at: number): void {
    const { size, board, botlets } = this.position;
    const { rows } = this.grid;
    // Seat 1's squares count down from the last, and its paint has the other sign.
    const first = seat * (size * size - 1);
    const sign = 1 - 2 * seat;
    for (let botlet = 0; botlet < botlets; botlet++) {
      const stands = team[botlet];
      const square = first + Math.imul(sign, stands);
      const y = rows[square];
      out[boardAt + square] = Math.imul(sign, board[stands]);
      out[at++] = square - y * size;
      out[at++] = y;
    }
  }
}

export class SelfPlay extends QuickPlay implements Episode {
  readonly #myTargets: Int16Array;
  readonly #theirTargets: Int16Array;

  constructor(settings: ToonSplatSettings, grid: Grid) {
    super(new Position(settings), grid);
    this.#myTargets = new Int16Array(settings.botlets);
    this.#theirTargets = new Int16Array(settings.botlets);
  }

  play(choices: Int32Array, at: number): void {
    const first = this.aim(0, choices, at, this.#myTargets);
    this.position.step(first, this.aim(1, choices, at + this.position.botlets, this.#theirTargets));
  }
}

export class PlayAgainstBot extends QuickPlay implements RecordingEpisode<readonly Order[]> {
  readonly #log = new OrderLog();

  constructor(
    private readonly state: State,
    grid: Grid,
  ) {
    super(state.position, grid);
  }

  playAgainst(seat: Seat, choices: Int32Array, at: number, orders: readonly Order[]): void {
    const { state } = this;
    this.aim(seat, choices, at, state.steps[seat]);
    planSteps(state, (1 - seat) as Seat, orders);
    state.position.step(state.steps[0], state.steps[1]);
    this.#log.add(orders);
  }

  botsActions(): Order[][] {
    return this.#log.ticks();
  }
}
