import type { Pair, Seat, Settings } from "../game";
import type { MatchSeeds } from "../seeds";
import type { TimeControl } from "../time-control";

export const REPLAY_FORMAT = "arena-replay";
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_BYTES = 300 * 1024 * 1024;

/** Why a bot forfeited a match. */
export interface Fault {
  /** It threw or exited, ran out of time, or gave an answer that the rules do not allow. */
  kind: "crash" | "timeout" | "illegal";
  /** The turn, counted from 0. It is -1 before the bot was ready. */
  turn: number;
  /** The first line is a plain sentence. Any further lines are the end of the bot's log. */
  message: string;
}

/** A fault before it is given its turn. */
export type BotFailure = Omit<Fault, "turn">;

/** How a match went for one seat. */
export interface PlayerResult {
  /** The bot's name. */
  name: string;
  /** Its score when the match ended. */
  score: number;
  /** Why it forfeited, or null. */
  fault: Fault | null;
}

/** How a match ended. */
export interface MatchResult {
  /** The game's name. */
  game: string;
  /** The seed that plays this match again. */
  seed: string;
  /** The game's settings, defaults included. */
  settings: Settings;
  /** How many turns were completed. */
  turns: number;
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** True in a game that has no score. The players' scores are then 0, and mean nothing. */
  scoreless?: boolean;
  /** Both seats. */
  players: Pair<PlayerResult>;
}

/** An action in a replay. A number is the action itself; a string is its protocol text, and is empty for a seat that waited. */
export type RecordedAction = number | string;

/** What is recorded for a seat that was not asked on a turn. */
export const WAITED = "";

/** What a bot logged during one turn. */
export interface LogEntry {
  /** The turn, or -1 for start-up. */
  turn: number;
  /** One or more lines. */
  text: string;
}

/** A shape that a bot drew for the viewer, in its own frame. */
export interface Drawing {
  /** The turn, or -1 for start-up. */
  turn: number;
  /** A marked square, a line between two squares, or text on a square. */
  shape: "square" | "line" | "label";
  /** The square's column. */
  x: number;
  /** The square's row. */
  y: number;
  /** The column where a line ends. */
  x2?: number;
  /** The row where a line ends. */
  y2?: number;
  /** A label's text. */
  text?: string;
  /** A CSS colour name or `#rrggbb`. The default is the bot's own colour. */
  color?: string;
}

/** The time that a bot took. For a bot in `context` that takes microseconds a turn, it is sampled. */
export interface ClockUse {
  /** From its launch until it was ready. This is not charged to its clock. */
  startupMs: number;
  /** All of its turns together. */
  usedMs: number;
  /** Its longest turn. */
  slowestMs: number;
  /** `usedMs` as it stood after some of the turns, in order: a few hundred samples at most. */
  samples: [turn: number, usedMs: number][];
  /** True if the bot asked how much time it had left. The seed may then not give this match again. */
  wasRead?: boolean;
}

/** Everything that a replay holds about one seat. */
export interface ReplayPlayer extends PlayerResult {
  /** A hash of the bot's content, where it came from files. */
  hash: string | null;
  /** The parameters that the user set for it. */
  params: Record<string, number>;
  /** Its action before the first turn, if it gave one. */
  opening: RecordedAction | null;
  /** Its action on each completed turn. */
  actions: RecordedAction[];
  /** Its use of time, or null where nothing was measured. */
  clock: ClockUse | null;
  /** Its log, in order. A long one keeps its start and its end, and says what was cut. */
  log: LogEntry[];
  /** Its drawings, in order. */
  drawings: Drawing[];
}

/** A whole match as plain JSON: enough to check it, show it and debug either bot. */
export interface Replay extends MatchResult {
  /** Tells a replay from other JSON. */
  format: "arena-replay";
  /** The version of this format. */
  version: number;
  /** The version of the game's rules. */
  rulesVersion: number;
  /** The seeds that came from `seed`. */
  seeds: MatchSeeds;
  /** The clock, or null if there was none. */
  time: TimeControl | null;
  /** Both seats. */
  players: Pair<ReplayPlayer>;
}

/** A replay as the text of a file. */
export function formatReplay(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}

/** A fault without the end of the log that its message quotes. */
export function faultWithoutLog(fault: Fault | null): Fault | null {
  return fault && { ...fault, message: fault.message.split("\n")[0] };
}

/** A copy of a replay that is fit to publish: it has no logs and no drawings. */
export function withoutLogs(replay: Replay): Replay {
  const strip = (player: ReplayPlayer): ReplayPlayer => ({
    ...player,
    fault: faultWithoutLog(player.fault),
    log: [],
    drawings: [],
  });
  return { ...replay, players: [strip(replay.players[0]), strip(replay.players[1])] };
}
