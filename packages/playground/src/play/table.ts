import type { ComponentChild } from "preact";
import type { HandMatch } from "./hand-match";

/** What each game's stage and controls are given. */
export interface TableProps<View, Action> {
  hand: HandMatch<View, Action>;
  /** Whether the person can see the table and move. Otherwise it hears no keys and its timer stops. */
  live: boolean;
  /** What stands in for the controls, if anything does: the result, or why the person must wait. */
  notice: ComponentChild;
}
