import type { Drawing, Game, Pair, Replay, Seat } from "@arena/game";
import type { ComponentChild, FunctionComponent } from "preact";
import { type Command, toggle } from "./command";
import type { Cursor } from "./cursor";

/** A kind of event on the scrubber. */
export interface MarkerKind {
  /** Its name in the legend. */
  name: string;
  sign: "bar" | "dot" | "coin" | "triangle" | "star" | "diamond";
}

/** An event on the scrubber. */
export interface Marker {
  turn: number;
  kind: MarkerKind;
  seat: Seat | null;
  label: string;
  /** Of markers that would overlap, the heaviest is shown. */
  weight: number;
}

/** The seat of a person who is playing the match on show. */
export interface Viewpoint {
  seat: Seat;
  /** What the person has planned and not yet played, in the form that the game's renderer documents. */
  plan?: unknown;
}

/** All that is particular to a replay's game. The rest of the viewer knows no game. */
export interface Rendering {
  /** A class for the player, by which the game's styles can rearrange it. */
  layout: string;
  turnName: string;
  /** The game's title, if the page did not know it. */
  title?: string;
  /** The turns that the match has unless it ends early. Null in a game that has no set length. */
  length: number | null;
  /** Each seat's score before every turn, and at the end. Null without the game's rules, or if it has no score. */
  scores: Pair<ArrayLike<number>> | null;
  /** Why the match ended as it did, supposing that nobody forfeited. */
  why: string;
  markers: Marker[];
  /** Whether a seat is not asked on a turn, in a game whose seats take turns. */
  waits?(seat: Seat, turn: number): boolean;
  /** The speeds on offer, in turns a second, and the one to start with. */
  speeds: number[];
  speed: number;
  /** How long the motion of a single step takes. */
  stepSeconds: number;
  /** The game's own keys. */
  commands: Command[];
  /** A seat's portrait on its card. */
  Face: FunctionComponent<{ seat: Seat }>;
  /** These two may show nothing that comes after the cursor's `horizon`. */
  scene(cursor: Cursor, viewpoint?: Viewpoint): ComponentChild;
  panel?(cursor: Cursor, seat: Seat): ComponentChild;
}

/** The default export of a game's `renderer` slot. */
export interface Renderer {
  /** They come after the player's own, so that they can rearrange it. */
  styles: string;
  /** Whether it has a board for the bots to draw on. */
  showsDrawings: boolean;
  /** The replay's actions have been checked against the rules. It may stop before the match ends. */
  render(replay: Replay): Rendering;
}

/** What a page carries of a game. Of one that is not built in, it has only the title. */
export interface ShownGame {
  title: string;
  rules?: Game;
  renderer?: Renderer;
}

/** The cursor's switch that shows a board as the second seat sees it, in a game whose seats see it differently. */
export const SECOND_SEATS_VIEW = "turned";

const NEW_LEADER: MarkerKind = { name: "new leader", sign: "triangle" };

/** A marker wherever the seat that was behind goes ahead. */
export function leadChanges(replay: Replay, scores: Pair<ArrayLike<number>>): Marker[] {
  const markers: Marker[] = [];
  let leader: Seat | null = null;
  for (let turn = 0; turn <= replay.turns; turn++) {
    const lead = scores[0][turn] - scores[1][turn];
    const seat: Seat = lead > 0 ? 0 : 1;
    if (lead === 0 || seat === leader) continue;
    leader = seat;
    const label = `${replay.players[seat].name} takes the lead`;
    markers.push({ turn, kind: NEW_LEADER, seat, label, weight: 0 });
  }
  return markers;
}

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
