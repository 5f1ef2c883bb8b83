import type { Pair, Replay, Seat } from "@arena/game";
import type { FunctionComponent } from "preact";
import type { Command } from "./commands";
import type { Cursor } from "./cursor";

/** An event on the scrubber. */
export interface Marker {
  turn: number;
  kind: "dynamite" | "stake" | "lead" | "clash" | "decided" | "fault";
  seat: Seat | null;
  label: string;
}

/** A checked replay, with all that is particular to its game. The rest of the viewer knows no game. */
export interface Show {
  replay: Replay;
  /** Chooses the layout. */
  kind: "boulders" | "toonsplat" | "transcript";
  turnName: string;
  /** Each seat's score before every turn, and at the end. Null without the game's rules. */
  scores: Pair<ArrayLike<number>> | null;
  /** Why the match ended as it did, supposing that nobody forfeited. */
  why: string;
  markers: Marker[];
  /** The speeds on offer, in turns a second, and the one to start with. */
  speeds: number[];
  speed: number;
  /** The game's own keys. Each gets a button under the stage. */
  commands: Command[];
  /** A seat's portrait on its card. */
  Face: FunctionComponent<{ seat: Seat }>;
  Stage: FunctionComponent<{ cursor: Cursor }>;
  Panel?: FunctionComponent<{ seat: Seat; turn: number }>;
}

/** What came of opening a replay. */
export type Opened = Show | { title: string; causes: string[] };

/** A marker wherever the seat that was behind goes ahead. */
export function leadChanges(replay: Replay, scores: Pair<ArrayLike<number>>): Marker[] {
  const markers: Marker[] = [];
  let leader: Seat | null = null;
  for (let turn = 0; turn <= replay.turns; turn++) {
    const lead = scores[0][turn] - scores[1][turn];
    const seat: Seat = lead > 0 ? 0 : 1;
    if (lead === 0 || seat === leader) continue;
    leader = seat;
    markers.push({ turn, kind: "lead", seat, label: `${replay.players[seat].name} takes the lead` });
  }
  return markers;
}
