import { InputError, quote } from "@arena/support/text";
import type { Game, Pair, Seat, Settings } from "../game";
import type { Picture } from "../picture";
import { actionShape, faultShape, settingsShape } from "../replay/parse";
import {
  type Fault,
  REPLAY_FORMAT,
  type RecordedAction,
  type Replay,
  type ReplayPlayer,
  WAITED,
} from "../replay/replay";
import { fields, listOf, nullable, oneOf, text, whole } from "../replay/shape";
import { requireSameRules, verifyReplay } from "../replay/verify";
import { resolveSettings } from "../settings";
import {
  assembleReplay,
  bySeat,
  type Conditions,
  checkTurnAction,
  decideWinner,
  makeConditions,
  readAction,
  recordAction,
  SEATS,
  seatsToMove,
} from "./rules";
import type { RecordedActions } from "./step-record";

/** The call that plays a turn in which only that seat moves. */
const PLAYING_ALONE = ["play(action, undefined)", "play(undefined, action)"];

/** A match at any point, as plain JSON. */
export interface SavedMatch {
  /** The version of this format. */
  version: 1;
  /** The game's name. */
  game: string;
  /** The version of the game's rules. */
  rulesVersion: number;
  /** The game's settings. */
  settings: Settings;
  /** The match's seed. */
  seed: string;
  /** Each seat's action before the first turn. */
  openings: Pair<RecordedAction | null>;
  /** Each seat's actions so far. */
  actions: Pair<RecordedAction[]>;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
}

/** How a {@link Match} ended. */
export interface Outcome<S extends Settings = Settings> {
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** Both scores. */
  scores: Pair<number>;
  /** How many turns were completed. */
  turns: number;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
  /** The settings that it was played under, which say whether it was practice. */
  settings: S;
}

/** Who had a seat, for {@link Match.toReplay}. The SDK's `BotSeat` is one. */
export type SeatHolder = Pick<ReplayPlayer, "name"> &
  Partial<Pick<ReplayPlayer, "params" | "log" | "drawings">>;

const savedShape = fields({
  version: oneOf(1),
  game: text,
  rulesVersion: whole,
  settings: settingsShape,
  seed: text,
  openings: listOf(nullable(actionShape), 2),
  actions: listOf(listOf(actionShape), 2),
  faults: listOf(faultShape, 2),
});

/** A match that you drive one turn at a time, whenever the actions arrive: from a person, a socket or a loop. */
export class Match<S extends Settings = Settings, View = unknown, Action = unknown> {
  readonly #game: Game<S, unknown, View, Action>;
  readonly #conditions: Conditions<S>;
  readonly #state: unknown;
  readonly #views: Pair<View>;
  readonly #openings: Pair<RecordedAction | null> = [null, null];
  readonly #actions: Pair<RecordedAction[]> = [[], []];
  readonly #faults: Pair<Fault | null> = [null, null];

  /**
   * @param settings - Any that differ from the game's defaults.
   * @param seed - Decides any chance in the rules.
   */
  constructor(game: Game<S, unknown, View, Action>, settings: Partial<S> = {}, seed: string | number = "0") {
    if (typeof seed === "object")
      throw new InputError(`expected the seed as text or a number, got ${quote(seed)}.`);
    this.#game = game;
    this.#conditions = makeConditions(resolveSettings(game, settings), String(seed));
    this.#state = game.createState(this.settings, this.#conditions.seeds.engine);
    this.#views = bySeat(() => game.createView(this.settings));
  }

  /**
   * Brings back a match from what {@link Match.toJSON} gave, or from that as text.
   *
   * @throws {@link InputError} if it is damaged or belongs to another game.
   */
  static restore<S extends Settings, View, Action>(
    game: Game<S, unknown, View, Action>,
    saved: SavedMatch | string,
  ): Match<S, View, Action> {
    let data: SavedMatch;
    try {
      data = typeof saved === "string" ? JSON.parse(saved) : saved;
    } catch {
      throw new InputError("the saved match is damaged: it is not valid JSON.");
    }
    if (Object(data).format === REPLAY_FORMAT) {
      throw new InputError(
        "this is a replay, not a saved match. Only what a match's toJSON() gave can be restored. To play on from a replay, use Match.fromReplay, and to go through one, use stepReplay.",
      );
    }
    checkSavedMatch(game, data);

    const match = new Match(game, data.settings as S, data.seed);
    catchUp(match, data);
    for (const seat of SEATS) match.#faults[seat] = data.faults[seat];
    return match;
  }

  /**
   * The match of a replay as it stood before `turn`, to play on from there. A forfeit is left out.
   *
   * @param turn - From 0 to the replay's `turns`, which is the default.
   * @throws {@link InputError} if the replay has no such turn, is damaged or belongs to another game.
   */
  static fromReplay<S extends Settings, View, Action>(
    game: Game<S, unknown, View, Action>,
    replay: Replay,
    turn: number = replay.turns,
  ): Match<S, View, Action> {
    if (Object(replay).format !== REPLAY_FORMAT) {
      throw new InputError("this is not a replay. Read a replay's text with parseReplay.");
    }
    const [problem] = verifyReplay(game, replay);
    if (problem) throw new InputError(problem);
    if (!Number.isInteger(turn) || turn < 0 || turn > replay.turns) {
      throw new InputError(`expected a turn from 0 to ${replay.turns}, got ${quote(turn)}.`);
    }
    return Match.restore(game, savedBefore(replay, turn));
  }

  /** The rules that it is played under. */
  get game(): Game<S, unknown, View, Action> {
    return this.#game;
  }

  /** The settings, defaults included. */
  get settings(): Readonly<S> {
    return this.#conditions.settings;
  }

  /** How many turns have been played, which is also the number of the next one. */
  get turn(): number {
    return this.#actions[0].length;
  }

  /** The seats that are asked on the next turn: none, once the match is played out. A forfeit does not change them. */
  get toMove(): readonly Seat[] {
    return this.turn < this.#game.maxTurns(this.settings) ? seatsToMove(this.#game, this.#state) : [];
  }

  /** Both scores so far. */
  get scores(): Pair<number> {
    return bySeat((seat) => this.#game.score(this.#state, seat));
  }

  /** How the match ended, or null while it goes on. */
  get result(): Outcome<S> | null {
    if (!this.#playedOut && !this.#faults[0] && !this.#faults[1]) return null;
    const winner = decideWinner(this.#game, this.#state, this.#faults);
    return {
      winner,
      scores: this.scores,
      turns: this.turn,
      faults: [...this.#faults],
      settings: { ...this.settings },
    };
  }

  /**
   * What a seat may know now. Each seat has one view object, which every call refills.
   *
   * @param into - A view of your own to fill instead, from the game's `createView`.
   */
  view(seat: Seat, into: View = this.#views[seat]): View {
    this.#game.fillView(this.#state, checkSeat(seat), into);
    return into;
  }

  /**
   * The game's picture of the position, if it draws one.
   *
   * @param seat - With it, the picture shows only what that seat may know.
   */
  picture(seat?: Seat): Picture | undefined {
    return this.#game.drawPosition?.(this.#state, this.settings, seat);
  }

  /** Says why `seat` may not take this action now, or returns nothing. */
  check(seat: Seat, action: unknown): string | undefined {
    return checkTurnAction(this.#game, this.settings, this.#state, checkSeat(seat), action);
  }

  /** Gives a seat's action before the first turn, in a game that has one. */
  open(seat: Seat, action: Action): void {
    if (!this.#game.open) throw new InputError(`${this.#game.name} has no action before the first turn.`);
    if (this.turn > 0 || this.#openings[checkSeat(seat)] !== null) {
      throw new InputError("a seat can open only once, before the first turn.");
    }
    this.#requireGoingOn();
    this.#openings[seat] = this.#record(seat, action, SEATS);
    this.#game.open(this.#state, seat, action);
  }

  /**
   * Plays one turn. For a seat that is not in {@link Match.toMove}, pass `undefined`.
   *
   * @throws {@link InputError} if an action is illegal or the match is over. Nothing changes, so you can ask
   * again, or call {@link Match.forfeit} as a competition would.
   */
  play(first: Action | undefined, second: Action | undefined): void {
    const seats = this.#requireGoingOn();
    const firstRecord = this.#record(0, first, seats);
    const secondRecord = this.#record(1, second, seats);
    this.#actions[0].push(firstRecord);
    this.#actions[1].push(secondRecord);
    this.#game.resolve(this.#state, first as Action, second as Action);
  }

  /**
   * Ends the match with a loss for `seat`. If both seats forfeit on one turn, it is a draw.
   *
   * @param when - Marks a bot that did not get ready. Before the first turn, its fault is given turn -1.
   */
  forfeit(seat: Seat, kind: Fault["kind"], message: string, when?: "start-up"): void {
    if (this.#playedOut) throw new InputError("the match is over.");
    this.#faults[checkSeat(seat)] = { kind, turn: when && this.turn === 0 ? -1 : this.turn, message };
  }

  /** A copy that goes its own way. It is made by playing the turns so far again, so a long match takes longer. */
  clone(): Match<S, View, Action> {
    return Match.restore(this.#game, this.toJSON());
  }

  /** The match so far, for {@link Match.restore}. `JSON.stringify(match)` calls this. */
  toJSON(): SavedMatch {
    const { name: game, rulesVersion } = this.#game;
    const { settings, seed } = this.#conditions;
    const played = { openings: this.#openings, actions: this.#actions, faults: this.#faults };
    return structuredClone({ version: 1, game, rulesVersion, settings, seed, ...played });
  }

  /**
   * A finished match as a replay, for the viewer or for {@link verifyReplay}.
   *
   * @param holders - Each seat's name, or that with its parameters, log and drawings.
   */
  toReplay(holders: Pair<string | SeatHolder> = ["first", "second"]): Replay {
    const { result } = this;
    if (!result)
      throw new InputError("the match is not over, so it has no replay yet. Save it with toJSON().");
    const players = bySeat((seat) => {
      const holder = holders[seat];
      return typeof holder === "object" ? holder : { name: String(holder) };
    });
    return assembleReplay(this.#game, this.#conditions, { ...result, ...this.toJSON() }, players);
  }

  get #playedOut(): boolean {
    return this.toMove.length === 0;
  }

  /** Gives the seats that are to move. */
  #requireGoingOn(): readonly Seat[] {
    const seats = this.toMove;
    if (seats.length === 0 || this.#faults[0] || this.#faults[1]) throw new InputError("the match is over.");
    return seats;
  }

  #record(seat: Seat, action: Action | undefined, asked: readonly Seat[]): RecordedAction {
    const isAsked = asked.includes(seat);
    if (!isAsked && action === undefined) return WAITED;
    const problem = isAsked
      ? this.check(seat, action)
      : `it is not to move. Only seat ${asked[0]} is, so write ${PLAYING_ALONE[asked[0]]}.`;
    if (problem) throw new InputError(`seat ${seat} cannot play that: ${problem}`);
    return recordAction(this.#game, action);
  }
}

/** All that can be checked of a saved match without playing it. @throws {@link InputError} */
export function checkSavedMatch(game: Pick<Game, "name" | "rulesVersion">, data: SavedMatch): void {
  let problem = savedShape(data);
  if (!problem && data.actions[0].length !== data.actions[1].length) problem = ".actions differ in length";
  if (problem) throw new InputError(`the saved match is damaged: match${problem}.`);
  requireSameRules(game, data);
}

/** A replay's match as it stood before `turn`, without any forfeit. Nothing is checked. */
export function savedBefore(replay: Replay, turn: number): SavedMatch {
  return {
    version: 1,
    game: replay.game,
    rulesVersion: replay.rulesVersion,
    settings: replay.settings,
    seed: replay.seed,
    openings: bySeat((seat) => replay.players[seat].opening),
    actions: bySeat((seat) => replay.players[seat].actions.slice(0, turn)),
    faults: [null, null],
  };
}

/** Plays those of a record's openings and turns that a match has not had yet. */
export function catchUp(match: Match, { openings, actions: [first, second] }: RecordedActions): void {
  const read = (recorded: RecordedAction): unknown => readAction(match.game, recorded);
  for (const seat of match.turn === 0 ? SEATS : []) {
    if (openings[seat] !== null && match.toJSON().openings[seat] === null)
      match.open(seat, read(openings[seat]));
  }
  while (match.turn < first.length) match.play(read(first[match.turn]), read(second[match.turn]));
}

function checkSeat(seat: Seat): Seat {
  if (seat !== 0 && seat !== 1) throw new InputError(`expected seat 0 or 1, got ${quote(seat)}.`);
  return seat;
}
