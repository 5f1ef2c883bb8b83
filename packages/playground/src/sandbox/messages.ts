// What the page and the worker that runs a bot say to each other.
import type {
  Fault,
  RecordedAction,
  ReplayPlayer,
  SavedMatch,
  Seat,
  Settings,
  TimeControl,
} from "@arena/game";

/** A draft that is ready to run. TypeScript has been compiled, and `map` leads back to its lines. */
export type Program =
  { language: "typescript"; code: string; map: string } | { language: "python"; code: string };

/** A bot, and where it plays. */
export interface DraftInSeat {
  program: Program;
  game: string;
  settings: Settings;
  time: TimeControl | null;
  seed: string;
  seat: Seat;
}

/** A bot's action, which only start-up may lack, or its forfeit. */
export type Answer = { action: RecordedAction | null } | { fault: Fault };

/** All that the worker does. */
export interface SandboxRequests {
  /** @param kits - The code of each module that a bot may import, by its name. */
  loadPython(kits: Record<string, string>): Promise<void>;
  /** Plays a whole match against a house bot. `line` is the draft's line at fault, if there is one. */
  playMatch(seating: DraftInSeat, opponent: string): Promise<{ replay: string; line?: number }>;
  /** Starts a bot that is then asked for one turn at a time. */
  join(seating: DraftInSeat, match: SavedMatch): Promise<Answer>;
  act(match: SavedMatch): Answer;
  written(): Pick<ReplayPlayer, "log" | "drawings">;
}

/** A request's result, or why there is none, or else the longest that the worker may now stay silent. */
export type WorkerMessage = { result: unknown } | { failure: string } | { withinMs: number };

/** The function that compiled TypeScript calls on every pass of a loop. It throws once the bot must stop. */
export const LOOP_CHECK = "__arenaCheck";
