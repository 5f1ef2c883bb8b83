import type { Game, Pair, Seat, Settings } from "../game";
import { InputError } from "../input-error";
import { actionShape, faultShape, settingsShape } from "../replay/parse";
import { type Fault, REPLAY_FORMAT, type RecordedAction, type Replay } from "../replay/replay";
import { fields, listOf, nullable, oneOf, text, whole } from "../replay/shape";
import { requireSameRules } from "../replay/verify";
import { splitSeed } from "../seeds";
import { resolveSettings } from "../settings";
import { quote } from "../text/quote";
import {
  assembleReplay,
  bySeat,
  type Conditions,
  checkTurnAction,
  decideWinner,
  readAction,
  recordAction,
  SEATS,
} from "./rules";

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
    this.#game = game;
    const text = String(seed);
    this.#conditions = {
      settings: resolveSettings(game, settings),
      seed: text,
      seeds: splitSeed(text),
      time: null,
    };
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
        "this is a replay, not a saved match. Only what a match's toJSON() gave can be restored. To go through a replay, use stepReplay.",
      );
    }
    let problem = savedShape(data);
    if (!problem && data.actions[0].length !== data.actions[1].length) problem = ".actions differ in length";
    if (problem) throw new InputError(`the saved match is damaged: match${problem}.`);
    requireSameRules(game, data);

    const match = new Match(game, data.settings as S, data.seed);
    const read = (recorded: RecordedAction): Action => readAction(game, recorded) as Action;
    for (const seat of SEATS) if (data.openings[seat] !== null) match.open(seat, read(data.openings[seat]));
    for (const [turn, first] of data.actions[0].entries())
      match.play(read(first), read(data.actions[1][turn]));
    for (const seat of SEATS) match.#faults[seat] = data.faults[seat];
    return match;
  }

  /** The settings, defaults included. */
  get settings(): Readonly<S> {
    return this.#conditions.settings;
  }

  /** How many turns have been played, which is also the number of the next one. */
  get turn(): number {
    return this.#actions[0].length;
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

  /** What a seat may know now. Each seat has one view object, which every call refills. */
  view(seat: Seat): View {
    this.#game.fillView(this.#state, checkSeat(seat), this.#views[seat]);
    return this.#views[seat];
  }

  /** Gives a seat's action before the first turn, in a game that has one. */
  open(seat: Seat, action: Action): void {
    if (!this.#game.open) throw new InputError(`${this.#game.name} has no action before the first turn.`);
    if (this.turn > 0 || this.#openings[checkSeat(seat)] !== null) {
      throw new InputError("a seat can open only once, before the first turn.");
    }
    this.#check(seat, action);
    this.#openings[seat] = recordAction(this.#game, action);
    this.#game.open(this.#state, seat, action);
  }

  /**
   * Plays one turn.
   *
   * @throws {@link InputError} if an action is illegal or the match is over. Nothing changes, so you can ask
   * again, or call {@link Match.forfeit} as a competition would.
   */
  play(first: Action, second: Action): void {
    this.#check(0, first);
    this.#check(1, second);
    this.#actions[0].push(recordAction(this.#game, first));
    this.#actions[1].push(recordAction(this.#game, second));
    this.#game.resolve(this.#state, first, second);
  }

  /** Ends the match with a loss for `seat`. If both seats forfeit on one turn, it is a draw. */
  forfeit(seat: Seat, kind: Fault["kind"], message: string): void {
    if (this.#playedOut) throw new InputError("the match is over.");
    this.#faults[checkSeat(seat)] = { kind, turn: this.turn, message };
  }

  /** The match so far, for {@link Match.restore}. `JSON.stringify(match)` calls this. */
  toJSON(): SavedMatch {
    const { name: game, rulesVersion } = this.#game;
    const { settings, seed } = this.#conditions;
    const played = { openings: this.#openings, actions: this.#actions, faults: this.#faults };
    return structuredClone({ version: 1, game, rulesVersion, settings, seed, ...played });
  }

  /** A finished match as a replay, for the viewer or for {@link verifyReplay}. */
  toReplay(names: Pair<string> = ["first", "second"]): Replay {
    const { result } = this;
    if (!result)
      throw new InputError("the match is not over, so it has no replay yet. Save it with toJSON().");
    return assembleReplay(this.#game, this.#conditions, { ...result, ...this.toJSON() }, [
      { name: names[0] },
      { name: names[1] },
    ]);
  }

  get #playedOut(): boolean {
    return this.turn >= this.#game.maxTurns(this.settings) || this.#game.isOver?.(this.#state) === true;
  }

  #check(seat: Seat, action: Action): void {
    if (this.#playedOut || this.#faults[0] || this.#faults[1]) throw new InputError("the match is over.");
    const problem = checkTurnAction(this.#game, this.settings, this.#state, seat, action);
    if (problem) throw new InputError(`seat ${seat} cannot play that: ${problem}`);
  }
}

function checkSeat(seat: Seat): Seat {
  if (seat !== 0 && seat !== 1) throw new InputError(`expected seat 0 or 1, got ${quote(seat)}.`);
  return seat;
}
