import type { GameShapes } from "./data-shape";
import type { Picture } from "./picture";
import type { TimeControl } from "./time-control";

/** One of a match's two sides. */
export type Seat = 0 | 1;

/** One value for each seat. */
export type Pair<T> = [T, T];

/** A game's settings, such as its length, by name. */
export type Settings = Record<string, number | boolean | string>;

/** The default and the allowed values of one setting: a whole number in a range, a switch, or one of some words. */
export interface SettingRule {
  /** What the setting means, in a few words. */
  description: string;
  /** Its value when nobody sets it. A boolean makes the setting a switch, and a word needs `choices`. */
  default: number | boolean | string;
  /** The words allowed, such as the names of maps. */
  choices?: readonly string[];
  /** The smallest number allowed. The default is 0. */
  min?: number;
  /** The largest number allowed. The default is 2^53 - 1. */
  max?: number;
}

/**
 * The rules of a game for two players. `defineGame`, in `@arena/game/define`, makes one from much less.
 *
 * A match calls `createState` once. Each turn it calls `fillView` and `checkAction` for each seat that is to move, and
 * then `resolve`.
 * A view is a reused object that the rules never read back, so a bot can spoil only its own copy.
 * Everything must follow from the settings, the seed and the actions: no clock and no `Math.random`.
 * {@link checkConformance} tests a game against this contract.
 *
 * @typeParam S - The settings.
 * @typeParam State - Everything about a match in progress. Bots never see it.
 * @typeParam View - What one seat may know.
 * @typeParam Action - What one seat does in a turn.
 */
export interface Game<S extends Settings = Settings, State = unknown, View = unknown, Action = unknown> {
  /** One lower-case word. It names the game in the protocol, in replays and in results. */
  readonly name: string;
  /** The name that people read. The default is made from `name`. */
  readonly title?: string;
  /** The path of a Markdown file that explains the game, from the folder of its module. */
  readonly rulesPage?: string;
  /** Raised whenever the same actions could give another result. */
  readonly rulesVersion: number;
  /** The game's own word for a turn, such as "tick". The default is "turn". */
  readonly turnName?: string;
  /** The clock that a match has unless the user sets another. */
  readonly defaultTime: TimeControl;
  /** Every setting that the game has. */
  readonly settings: Readonly<Record<string, SettingRule>>;
  /** True if only `winner` counts. `score` then gives 0, and no score or lead is shown anywhere. */
  readonly scoreless?: boolean;
  /** True if `maxTurns` only guards against a match that never ends, and is not to be shown as its length. */
  readonly openEnded?: boolean;

  /** Says why settings that are each in range do not fit together, or returns nothing. */
  checkSettings?(settings: S): string | undefined;
  /** The number of turns after which a match ends. */
  maxTurns(settings: S): number;
  /** The position before the first turn. `seed` is for any chance in the rules. */
  createState(settings: S, seed: number): State;
  /**
   * The seats that are asked on this turn. With none, the match is over. A seat that waits is not asked or timed, and
   * gains no increment. Without this method, both seats move on every turn.
   */
  toMove?(state: State): readonly Seat[];
  /** A view of what the settings alone tell. Bots see it before the first turn; then `fillView` or `parseView` fills it. */
  createView(settings: S): View;
  /** Writes what `seat` may know into `view`, whatever a bot has done to that object. */
  fillView(state: State, seat: Seat, view: View): void;
  /** Says why a value is not an action, quoting it and what is allowed, or returns nothing. */
  checkAction(action: unknown, settings: S): string | undefined;
  /** Says why `seat` may not take a well-formed action in this position, or returns nothing. */
  checkLegal?(state: State, seat: Seat, action: Action): string | undefined;
  /** Applies an action given before the first turn. Games without this method have no such action. */
  open?(state: State, seat: Seat, action: Action): void;
  /** Plays one turn. The actions have passed the checks. That of a seat that waits is undefined. */
  resolve(state: State, first: Action, second: Action): void;
  /** Whether the match has ended before `maxTurns`. */
  isOver?(state: State): boolean;
  /** A seat's score so far. */
  score(state: State, seat: Seat): number;
  /** The winner of an ended match, or null for a draw. Without this method, the higher score wins. */
  winner?(state: State): Seat | null;

  /**
   * Draws a position for the viewer, which otherwise shows the protocol's lines. It is called after the match, before
   * each turn and at the end. Only the shapes reach the page, where everyone can see them.
   *
   * @param seat - If given, the picture should show only what that seat may know.
   */
  drawPosition?(state: State, settings: S, seat?: Seat): Picture;
  /** The forms of the settings, a view and an action, from which kits and learning spaces are made. `defineGame` gives this. */
  shapes?(settings: S): GameShapes;

  /** The settings as they end the protocol's `start` line. */
  formatSettings(settings: S): string;
  /** A view as it follows the protocol's word `turn`. */
  formatView(view: View): string;
  /** The reverse of `formatView`. It is called for each turn in order, with the seat's previous action. */
  parseView(fields: readonly string[], view: View, previous: Action | undefined): void;
  /** An action as the one line that answers a turn. */
  formatAction(action: Action): string;
  /**
   * Reads an answer, given as lower-case words. What it returns goes to `checkAction`. For words that make no
   * sense it throws an `InputError` that says what was expected.
   */
  parseAction(fields: readonly string[]): unknown;
}
