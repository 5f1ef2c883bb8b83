import type { Cursor } from "./cursor";

/** A row of the one table from which key handling, buttons, tooltips and the help all come. */
export interface Command {
  /** As `KeyboardEvent.key` gives it, with "Shift+" before a named key, and "Space" for " ". */
  key: string;
  label: string;
  run(cursor: Cursor): void;
  /** The words on its button under the stage, for a game's command that has one. */
  button?: string;
  /** For a switch, whether it is on. */
  isOn?(cursor: Cursor): boolean;
  /** Whether it would do nothing from here, so that its button is dimmed. */
  isSpent?(cursor: Cursor): boolean;
  /** Whether it tells of what is to come, and so is withheld without spoilers. */
  spoils?: boolean;
}

/** A command for a switch that the cursor keeps under `name`. */
export function toggle(
  name: string,
  usual: boolean,
  words: Pick<Command, "key" | "label" | "button">,
): Command {
  return { ...words, run: (cursor) => cursor.flip(name), isOn: (cursor) => cursor.isFlipped(name) !== usual };
}

/** Commands for the next and the previous of some turns, which are in order. Shift goes back. */
export function jumps(key: string, what: string, turns: ArrayLike<number>, button?: string): Command[] {
  const list = Array.from(turns);
  const next = (cursor: Cursor): void =>
    cursor.arriveAt(list.find((turn) => turn > cursor.turn) ?? cursor.turn);
  const previous = (cursor: Cursor): void =>
    cursor.arriveAt(list.findLast((turn) => turn < cursor.turn) ?? cursor.turn);
  if (list.length === 0) return [];
  const isSpent = (cursor: Cursor): boolean => cursor.turn >= list[list.length - 1];
  return [
    { key, label: `Next ${what}`, run: next, button, isSpent, spoils: true },
    { key: `Shift+${key}`, label: `Previous ${what}`, run: previous, spoils: true },
  ];
}
