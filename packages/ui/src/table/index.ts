// `@arena/ui/table`: what a game's table is written against. A table lets a person play by hand, in the playground.
import type { Seat, Settings } from "@arena/game";
import type { ComponentChild, ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";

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

/** Whether the element with the focus has its own use for a key. In a list, a move's digit must not choose an option. */
function belongsTo(element: Element, key: string): boolean {
  if (key === " " || key === "Enter") return element.matches("input, select, button, a, summary");
  return element.matches(key.length > 1 ? "input, select" : "input");
}

/** While `enabled`, hears these keys anywhere in the page. Letters are named in lower case. */
export function useKeys(enabled: boolean, keys: Record<string, (event: KeyboardEvent) => void>): void {
  useLayoutEffect(() => {
    if (!enabled) return;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
      if (belongsTo(event.target as Element, key)) return;
      event.preventDefault();
      keys[key](event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
