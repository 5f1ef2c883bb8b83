import type { Drawing, Replay, Seat } from "@arena/game";
import { type Command, toggle } from "./command";
import type { Cursor } from "./cursor";

/** The switch for the bots' drawings, if they made any. */
export function drawingCommands({ players }: Replay): Command[] {
  if (players.every(({ drawings }) => drawings.length === 0)) return [];
  return [toggle("drawings", true, { key: "d", label: "The bots' drawings", button: "Drawings" })];
}

/** What a bot drew on the cursor's turn, unless drawings are switched off. Start-up goes with turn 0. */
export function drawingsAt(replay: Replay, seat: Seat, cursor: Cursor): Drawing[] {
  if (cursor.isFlipped("drawings")) return [];
  return replay.players[seat].drawings.filter(({ turn }) => Math.max(0, turn) === cursor.turn);
}

/** Where a label's middle goes, and how much it must shrink, for its `width` to fit between two edges. */
export function fitLabel(middle: number, width: number, left: number, right: number) {
  const scale = Math.min(1, (right - left) / width);
  const half = (scale * width) / 2;
  return { x: Math.max(left + half, Math.min(right - half, middle)), scale };
}
