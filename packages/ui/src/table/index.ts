// `@arena/ui/table`: what a game's table is written against. A table lets a person play by hand, in the playground.
import type { Seat, Settings } from "@arena/game";
import type { ComponentChild, ComponentChildren, ComponentType } from "preact";

export { useKeys } from "./keys";

/** A match between a person and a bot, as a table sees it. */
export interface MatchAtTable<View, Action> {
  /** What the person may know now. The object is reused. */
  readonly view: View;
  readonly seat: Seat;
  /** The bot's name. */
  readonly opponent: string;
  /** The turn at which the person sat down. */
  readonly from: number;
  /** How many turns they have played by hand since. */
  readonly played: number;
  readonly isOver: boolean;
  /** Plays a turn, once any earlier ones are done. `choose` is asked then, and may give nothing to play no turn. */
  play(choose: (view: View) => Action | undefined): Promise<void>;
  /** Has the house bot `random` play the person's remaining turns. */
  finish(): void;
}

export interface PictureProps {
  /** What the person means to do next, for the game's renderer to draw. */
  plan?: unknown;
  /** These lie over the renderer's board. */
  children?: ComponentChildren;
}

export interface TableProps<View, Action> {
  hand: MatchAtTable<View, Action>;
  /** Whether the person can see the table and move. Otherwise it must hear no keys and run no timer. */
  live: boolean;
  /** What stands in for the controls, if anything does: the result, or why the person must wait. */
  notice: ComponentChild;
  /** The scores, and the match as the game's renderer draws it. */
  Picture: ComponentType<PictureProps>;
}

/** The default export of a manifest's `table`. */
export interface Table<View = unknown, Action = unknown> {
  /**
   * Renders the `Picture`, and then one element of the class "side". They are in an element of the class "NAME-table",
   * whose `--stage` the game sets to the widest that the picture can be within the height `--room`.
   */
  Component(props: TableProps<View, Action>): ComponentChild;
  /** A house bot that a newcomer can beat by paying attention. */
  firstOpponent: string;
  /** The settings on offer for a new match, the shortest first. Bots play under `full`. */
  sizes(full: Settings): Settings[];
  /** Settings in a few words. */
  describeSize(settings: Settings): string;
  /** Whether a bot may take its settings for granted, so that a match against the user's own begins at full size. */
  botsAssumeSize?: boolean;
  /** Whether the person chooses their seat in a new match. Otherwise they have the first. */
  offersSeats?: boolean;
  /** A sentence to follow the scores of a draw, if they need not be level. */
  drawNote?: string;
}
