// What the page and the worker that runs a bot say to each other.
import type {
  Fault,
  Outcome,
  Pair,
  Picture,
  Replay,
  ReplayPlayer,
  SavedMatch,
  Seat,
  SeatHolder,
  Settings,
  TimeControl,
} from "@arena/game";
import type { Transcript } from "@arena/ui/transcript";
import type { PythonFiles, PythonKit } from "../description";

/** A draft that is ready to run. TypeScript has been compiled, and `map` leads back to its lines. C++ has been built and metered. */
export type Program =
  | { language: "typescript"; code: string; map: string }
  | { language: "python"; code: string; kit: PythonKit; memoryMb: number }
  | { language: "cpp"; module: Uint8Array<ArrayBuffer>; warnings: string; memoryMb: number };

/** A bot, and where it plays. */
export interface DraftInSeat {
  program: Program;
  game: string;
  settings: Settings;
  time: TimeControl | null;
  seed: string;
  seat: Seat;
}

/** A bot's action, which is undefined if it was not asked for one, or its forfeit. */
export type Answer = { action: unknown } | { fault: Fault };

/** What one seat may know of a match. */
export interface Sight {
  view: unknown;
  /** None while the seat waits. */
  legalActions: unknown[];
  /** False if those are only examples. */
  listsEveryAction: boolean;
  scores: Pair<number>;
  /** If the game draws, the seat's picture or why there is none. The only actions left in it are legal ones. */
  picture?: Picture | string;
}

/** A match by hand, as it stands. */
export interface Position {
  saved: SavedMatch;
  toMove: readonly Seat[];
  result: Outcome | null;
  /** The person's. */
  sight: Sight;
}

/** Where a replay breaks the rules, or else its transcript. */
export type Findings = { problems: string[] } | { transcript: Transcript };

type Written = Pick<ReplayPlayer, "log" | "drawings">;

/** What the page asks of the rules of a game that is not built in. A worker that does this never runs a draft. */
export interface RulesRequests {
  examine(replay: Replay): Findings;
  /** Holds a match by hand, in which the person has `seat`. The requests below are about it. */
  hold(match: SavedMatch, seat: Seat): Position;
  check(action: unknown): string | undefined;
  play(first: unknown, second: unknown): Position;
  forfeit(seat: Seat, kind: Fault["kind"], message: string): Position;
  askHouseBot(name: string, seat: Seat): Answer;
  writtenByHouseBot(seat: Seat): Written;
  toReplay(holders: Pair<string | SeatHolder>): string;
}

/** All that the worker does. */
export interface SandboxRequests extends RulesRequests {
  loadPython(files: PythonFiles): Promise<void>;
  /** Spares the first match on this kit the wait for it. */
  loadKit(kit: PythonKit): Promise<void>;
  /** Plays a whole match against a house bot. `line` is the draft's line at fault, if there is one. */
  playMatch(seating: DraftInSeat, opponent: string): Promise<{ replay: string; line?: number }>;
  /** Starts a bot that is then asked for one turn at a time. */
  join(seating: DraftInSeat, match: SavedMatch): Promise<Answer>;
  act(match: SavedMatch): Answer;
  written(): Written;
}

/**
 * A request's result, or why there is none, or else the longest that the worker may now stay silent. With `inGame`, it
 * is the game's own code that has failed, or that now runs.
 */
export type WorkerMessage =
  { result: unknown } | { failure: string; inGame?: boolean } | { withinMs: number; inGame?: boolean };
