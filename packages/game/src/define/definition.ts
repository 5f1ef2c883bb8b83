import type { z } from "zod";
import type { BotDefinition } from "../bot";
import type { Game, Seat, SettingRule } from "../game";
import type { Picture } from "../picture";
import type { Random } from "../random";
import type { TimeControl } from "../time-control";

/** The values of a game's settings, as its rules get them. */
export type SettingsOf<Rules extends Record<string, SettingRule>> = {
  readonly [Name in keyof Rules]: Rules[Name] extends { choices: readonly (infer Word extends string)[] }
    ? Word
    : Rules[Name]["default"] extends boolean
      ? boolean
      : number;
};

/**
 * Any value at all, spelt so that TypeScript keeps literals at every depth. It works out what `see` and `legalActions`
 * return before it has settled the view and the action, and goes by their bound: with none, `"hide"` becomes `string`.
 */
export type AnyValue =
  | ""
  | 0
  | boolean
  | readonly AnyValue[]
  | { readonly [field: string]: AnyValue }
  | NonNullable<unknown>
  | null
  | undefined;

/** A view as a bot gets it. */
export type BotView<View, Action> = View & {
  /** What the bot may answer. If any action is legal and there are over 100, these are 20 of them. */
  legalActions: Action[];
};

/** A bot as a function. `random` is its own generator, seeded for the match. */
export type BotFunction<View, Action> = (view: BotView<View, Action>, random: Random) => Action;

/** A house bot: a function, a function with a line that says what it does, or any other bot. */
export type HouseBotDefinition<View, Action> =
  | BotFunction<View, Action>
  | { description: string; play: BotFunction<View, Action> }
  | BotDefinition<BotView<View, Action>, Action>;

/**
 * All that {@link defineGame} needs. Everything must follow from the settings, `random` and the actions.
 *
 * @typeParam Rules - The rules of the settings.
 * @typeParam State - Everything about a match in progress. Bots never see it.
 * @typeParam View - What one seat may know.
 * @typeParam Action - What one seat does in a turn.
 */
export interface GameDefinition<Rules extends Record<string, SettingRule>, State, View, Action> {
  /** One lower-case word, which may have hyphens. It names the game in the protocol, in replays and in kits. */
  name: string;
  /** The name that people read. The default is made from `name`. */
  title?: string;
  /** Raise it whenever the same actions could give another result. */
  rulesVersion: number;
  /** The path of a Markdown file that explains the game, from the folder of the game's file. */
  rules?: string;
  /** The game's own word for a turn, such as "move". */
  turnName?: string;
  /** What organisers and authors may set: whole numbers, switches, and choices of words. */
  settings?: Rules;
  /** The clock, unless the user sets another. The default is 5 seconds, and 100 ms more for each turn that a seat plays. */
  defaultTime?: TimeControl;
  /** The number of turns after which a match ends. Without it, a match that reaches 10,000 is a fault in the rules. */
  maxTurns?: number | ((settings: SettingsOf<Rules>) => number);

  /** The shape of what a seat sees: an object. Its bounds may depend on the settings. */
  view: z.ZodType<View> | ((settings: SettingsOf<Rules>) => z.ZodType<View>);
  /** The shape of an answer. Its bounds may depend on the settings. */
  action: z.ZodType<Action> | ((settings: SettingsOf<Rules>) => z.ZodType<Action>);

  /** Says why settings that are each allowed do not fit together, or returns nothing. */
  checkSettings?(settings: SettingsOf<Rules>): string | undefined;
  /** Makes the position before the first turn. */
  start(settings: SettingsOf<Rules>, random: Random): State;
  /** The seats that are asked now: one, both, or none when the match is over. */
  toMove(state: State): readonly number[];
  /** What a seat may know. It may share parts with the state, since a bot gets a copy. */
  see(state: State, seat: Seat): NoInfer<View>;
  /** Every action that a seat with this view may take. Without it, any action that fits its shape is legal. */
  legalActions?(view: View): readonly NoInfer<Action>[];
  /** Plays one turn by changing `state`. `actions` is indexed by seat, and has nothing for a seat that waits. */
  play(state: State, actions: readonly Action[], random: Random): void;
  /** A seat's score so far. Without `winner`, the higher one wins. */
  score?(state: State, seat: Seat): number;
  /** The seat that won an ended match, or null for a draw. */
  winner?(state: State): number | null;
  /** Draws a position: all of it, or with `seat` only what that seat may know. */
  draw?(state: State, seat?: Seat): Picture;
}

/** What {@link defineGame} gives: an ordinary {@link Game}, which can also make bots of functions. */
export interface DefinedGame<Rules extends Record<string, SettingRule>, View, Action>
  extends Game<SettingsOf<Rules>, unknown, BotView<View, Action>, Action> {
  /** Makes a bot that `playMatch` and the runner take. With no argument it is `random`, which picks any legal action. */
  bot(
    bot?: HouseBotDefinition<View, Action>,
  ): BotDefinition<BotView<View, Action>, Action> & { description?: string };
}

/** What a bot of a game sees, as in `ViewOf<typeof game>`. */
export type ViewOf<G> = G extends Pick<Game<never, never, infer View, never>, "createView"> ? View : never;

/** What a bot of a game answers, as in `ActionOf<typeof game>`. */
export type ActionOf<G> = G extends { formatAction(action: infer Action): string } ? Action : never;

/** Gives house bots their types: `export const houseBots: HouseBots<typeof game> = { ... }`. */
export type HouseBots<G> = Record<string, HouseBotDefinition<ViewOf<G>, ActionOf<G>>>;
