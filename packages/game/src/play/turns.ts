import { InputError, quote } from "@arena/support/text";
import type { Player } from "../bot";
import type { Game, Pair, Seat, Settings } from "../game";
import { MAX_ANSWER_LENGTH } from "../protocol/lines";
import { type BotFailure, type Fault, type RecordedAction, WAITED } from "../replay/replay";
import {
  bySeat,
  type Conditions,
  checkTurnAction,
  decideWinner,
  type MatchHistory,
  recordAction,
  seatsToMove,
} from "./rules";

/** All of one bot's answers in a match. It keeps every replay under the size that can be read back. */
const MAX_TOTAL_LENGTH = 128 * MAX_ANSWER_LENGTH;

/** Carries a bot's failure out of the call in which it happened, to its host's `explain`. */
export class Forfeit {
  constructor(readonly failure: BotFailure) {}
}

/** Wherever one seat's bot runs. */
export interface Host {
  /** Brings the bot to life. */
  start(): Player;
  /** Puts what was thrown during a call to the bot into words. It throws again what is not the bot's doing. */
  explain(thrown: unknown): BotFailure;
}

/** Hears when each call to a bot starts and ends. Start-up is turn -1. */
export interface Referee {
  before(turn: number, seat: Seat): void;
  /** @returns A timeout, if the bot has now used up its clock. */
  after(turn: number, seat: Seat): BotFailure | undefined;
}

/** One seat during a match. */
class Side {
  fault: Fault | null = null;
  opening: RecordedAction | null = null;
  readonly #view: unknown;
  #player: Player | undefined;
  #play: Player["play"] | undefined;
  #totalLength = 0;

  constructor(
    private readonly game: Game,
    private readonly settings: Settings,
    private readonly state: unknown,
    private readonly seat: Seat,
    private readonly host: Host,
    private readonly referee: Referee,
    readonly actions: RecordedAction[],
  ) {
    this.#view = game.createView(settings);
  }

  /** Starts the bot, and applies its opening action if it gives one. */
  start(): void {
    const { game, seat, referee } = this;
    let opening: unknown;
    try {
      referee.before(-1, seat);
      this.#player = this.host.start();
      // Every bot is of another class, so looking this up on each turn would take a slow path.
      this.#play = this.#player.play;
      opening = this.#player.ready?.(this.#view);
      const timeout = referee.after(-1, seat);
      if (timeout) this.#forfeit(-1, timeout);
      else if (game.open && opening !== undefined) this.opening = this.#record(-1, opening);
    } catch (thrown) {
      referee.after(-1, seat);
      this.#forfeit(-1, this.host.explain(thrown));
    }
    if (this.opening !== null && !this.fault) game.open?.(this.state, seat, opening);
  }

  /** Asks the bot for its action. If that sets `fault`, the value returned means nothing. */
  ask(turn: number): unknown {
    const { seat, referee } = this;
    try {
      // Filling a view and reading an action can only fail on what the bot did to them, so they count as its call.
      this.game.fillView(this.state, seat, this.#view);
      referee.before(turn, seat);
      // Not `play.call`: looking that up on functions from many realms is a tenth of a trivial turn.
      const action = Reflect.apply(this.#play as Player["play"], this.#player, [this.#view]);
      const timeout = referee.after(turn, seat);
      if (timeout) this.#forfeit(turn, timeout);
      else this.actions[turn] = this.#record(turn, action) ?? 0;
      return action;
    } catch (thrown) {
      referee.after(turn, seat);
      // If the rules also fail on a view that no bot has touched, the fault is theirs.
      this.game.fillView(this.state, seat, this.game.createView(this.settings));
      return this.#forfeit(turn, this.host.explain(thrown));
    }
  }

  /** Lets a turn go by without asking the bot. */
  wait(turn: number): undefined {
    this.actions[turn] = WAITED;
  }

  /** An action as a replay holds it, or null if it is illegal. */
  #record(turn: number, action: unknown): RecordedAction | null {
    const problem = checkTurnAction(this.game, this.settings, this.state, this.seat, action);
    if (problem !== undefined) return this.#forfeit(turn, { kind: "illegal", message: problem });
    const recorded = recordAction(this.game, action);
    return typeof recorded === "number" ? recorded : this.#limit(turn, recorded);
  }

  #limit(turn: number, text: string): string | null {
    this.#totalLength += text.length;
    if (text.length <= MAX_ANSWER_LENGTH && this.#totalLength <= MAX_TOTAL_LENGTH) return text;
    const message =
      text.length > MAX_ANSWER_LENGTH
        ? "its answer is longer than 1 MiB."
        : "its answers in this match add up to more than 128 MiB.";
    return this.#forfeit(turn, { kind: "illegal", message });
  }

  #forfeit(turn: number, { kind, message }: BotFailure): null {
    this.fault = { kind, turn, message };
    return null;
  }
}

/** The loop has a function to itself, so that the compiler spends its budget for inlining on nothing else. */
function playUntilOver(game: Game, state: unknown, first: Side, second: Side, maxTurns: number): number {
  for (let turn = 0; turn < maxTurns; turn++) {
    const seats = seatsToMove(game, state);
    if (seats.length === 0) return turn;
    const firstAction = seats[0] === 0 || seats.includes(0) ? first.ask(turn) : first.wait(turn);
    const secondAction = seats[1] === 1 || seats.includes(1) ? second.ask(turn) : second.wait(turn);
    if (first.fault !== null || second.fault !== null) return turn;
    game.resolve(state, firstAction, secondAction);
  }
  return maxTurns;
}

/** Starts one bot as a match would, and asks it for nothing more. Gives its fault, if it does not get ready. */
export function startBot(
  game: Game,
  { settings, seeds }: Conditions,
  host: Host,
  referee: Referee,
): Fault | null {
  const side = new Side(game, settings, game.createState(settings, seeds.engine), 0, host, referee, []);
  side.start();
  return side.fault;
}

/**
 * Plays a match to its end or to the first turn with a fault. Every seat that is to move is asked, one after the other,
 * so that two faults on one turn are both seen.
 *
 * @param actions - Lists to record the actions in. Reusing an earlier match's saves a fifth of a trivial match's time.
 */
export function playTurns(
  game: Game,
  { settings, seeds }: Conditions,
  hosts: Pair<Host>,
  referee: Referee,
  actions: Pair<RecordedAction[]> = [[], []],
): MatchHistory {
  const state = game.createState(settings, seeds.engine);
  const sides = bySeat((seat) => new Side(game, settings, state, seat, hosts[seat], referee, actions[seat]));
  const [first, second] = sides;
  for (const side of sides) side.start();
  const isOn = !first.fault && !second.fault;
  const turns = isOn ? playUntilOver(game, state, first, second, game.maxTurns(settings)) : 0;

  for (const list of actions) list.length = turns;
  const faults = bySeat((seat) => sides[seat].fault);
  const scores = bySeat((seat) => game.score(state, seat));
  if (!scores.every(Number.isFinite)) {
    throw new InputError(
      `the game ${game.name} must give numbers as scores, but gave ${scores.map(quote).join(" and ")}.`,
      "bad-game",
    );
  }
  return {
    turns,
    winner: decideWinner(game, state, faults),
    scores,
    faults,
    openings: bySeat((seat) => sides[seat].opening),
    actions,
  };
}
