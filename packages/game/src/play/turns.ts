import type { Player } from "../bot";
import type { Game, Pair, Seat } from "../game";
import { MAX_ANSWER_LENGTH } from "../protocol";
import type { Fault, RecordedAction } from "../replay/replay";
import {
  bySeat,
  type Conditions,
  type Course,
  checkTurnAction,
  decideWinner,
  recordAction,
  SEATS,
} from "./rules";

/** All of one bot's answers in a match. It keeps every replay under the size that can be read back. */
const MAX_TOTAL_LENGTH = 128 * MAX_ANSWER_LENGTH;

/** A fault before it is given its turn. */
export type Offence = Omit<Fault, "turn">;

/** Wherever one seat's bot runs. */
export interface Host {
  /** Brings the bot to life. */
  start(): Player;
  /** Puts what was thrown during a call to the bot into words. It throws again what is not the bot's doing. */
  explain(thrown: unknown): Offence;
}

/** Hears when each call to a bot starts and ends. Start-up is turn -1. */
export interface Referee {
  before(turn: number, seat: Seat): void;
  /** @returns A timeout, if the bot has now used up its clock. */
  after(turn: number, seat: Seat): Offence | undefined;
}

/** One seat during a match. */
class Side {
  fault: Fault | null = null;
  opening: RecordedAction | null = null;
  readonly actions: RecordedAction[];
  readonly #view: unknown;
  #player: Player | undefined;
  #totalLength = 0;

  constructor(
    private readonly game: Game,
    private readonly conditions: Conditions,
    private readonly state: unknown,
    private readonly seat: Seat,
    private readonly host: Host,
    private readonly referee: Referee,
  ) {
    this.#view = game.createView(conditions.settings);
    this.actions = new Array(game.maxTurns(conditions.settings));
  }

  /** Asks the bot for its action. If that sets `fault`, the value returned means nothing. */
  ask(turn: number): unknown {
    const { game, state, seat, referee } = this;
    let action: unknown;
    let offence: Offence | undefined;
    try {
      // Filling a view and reading an action can only fail on what the bot did to them, so they count as its call.
      if (turn >= 0) game.fillView(state, seat, this.#view);
      referee.before(turn, seat);
      action = this.#player ? this.#player.play(this.#view) : this.#start();
      offence = referee.after(turn, seat);
      if (turn >= 0 || action !== undefined) offence ??= this.#accept(turn, action);
    } catch (thrown) {
      referee.after(turn, seat);
      offence = this.host.explain(thrown);
    }
    if (offence) this.fault = { kind: offence.kind, turn, message: offence.message };
    return action;
  }

  #start(): unknown {
    this.#player = this.host.start();
    const opening = this.#player.ready?.(this.#view);
    return this.game.open ? opening : undefined;
  }

  #accept(turn: number, action: unknown): Offence | undefined {
    const problem = checkTurnAction(this.game, this.conditions.settings, this.state, this.seat, action);
    if (problem !== undefined) return { kind: "illegal", message: problem };
    const recorded = recordAction(this.game, action);
    if (typeof recorded === "string") {
      this.#totalLength += recorded.length;
      if (recorded.length > MAX_ANSWER_LENGTH)
        return { kind: "illegal", message: "its answer is longer than 1 MiB." };
      if (this.#totalLength > MAX_TOTAL_LENGTH) {
        return { kind: "illegal", message: "its answers in this match add up to more than 128 MiB." };
      }
    }
    if (turn < 0) this.opening = recorded;
    else this.actions[turn] = recorded;
    return undefined;
  }
}

/**
 * Plays a match to its end or to the first turn with a fault. Both bots are always asked, one after the other,
 * so that two faults on one turn are both seen.
 */
export function playTurns(
  game: Game,
  conditions: Conditions,
  hosts: Pair<Host>,
  referee: Referee,
  maxTurns: number = game.maxTurns(conditions.settings),
): Course {
  const state = game.createState(conditions.settings, conditions.seeds.engine);
  const sides = bySeat((seat) => new Side(game, conditions, state, seat, hosts[seat], referee));
  const [first, second] = sides;

  const openings = bySeat((seat) => sides[seat].ask(-1));
  for (const seat of SEATS) if (sides[seat].opening !== null) game.open?.(state, seat, openings[seat]);

  let turns = 0;
  if (!first.fault && !second.fault) {
    for (; turns < maxTurns && !game.isOver?.(state); turns++) {
      const firstAction = first.ask(turns);
      const secondAction = second.ask(turns);
      if (first.fault || second.fault) break;
      game.resolve(state, firstAction, secondAction);
    }
  }

  for (const side of sides) side.actions.length = turns;
  const faults = bySeat((seat) => sides[seat].fault);
  return {
    turns,
    winner: decideWinner(game, state, faults),
    scores: bySeat((seat) => game.score(state, seat)),
    faults,
    openings: bySeat((seat) => sides[seat].opening),
    actions: bySeat((seat) => sides[seat].actions),
  };
}
