import type { ClockUse, Fault, Pair, Seat, Settings, TimeControl } from "@arena/game";
import type { Snapshot } from "../entries/snapshot";
import type { GameSource } from "../games/game-package";

/**
 * How bots are kept apart from each other and from the machine. All three give the same match for the same seed.
 *
 * - `context`: JavaScript bots share a process with the rules. It is the fastest, and no security boundary.
 * - `process`: every bot has its own process, with the user's rights.
 * - `sandbox`: every bot has its own process under bubblewrap. It needs Linux.
 */
export type Isolation = "context" | "process" | "sandbox";

/** What all the matches of a run have in common. */
export interface Contest {
  /** Where this machine finds the game. Another machine must use a copy of its own. */
  game: GameSource;
  /** The game's name. */
  gameName: string;
  /** The version of its rules. */
  rulesVersion: number;
  /** Its settings, defaults included. */
  settings: Settings;
  /** The clock, or null for none. */
  time: TimeControl | null;
  /** How bots are run. */
  isolation: Isolation;
  /** The memory that a bot may use. */
  memoryMb: number;
  /** Every bot that a job may name. */
  bots: Snapshot[];
  /** The working directory of bots that are not folders. Without it, each runs in its own copy's folder. */
  cwd?: string;
}

/** One seat of a {@link Job}. */
export interface JobPlayer {
  /** The name for results and replays. */
  name: string;
  /** The hash of one of the contest's bots. */
  hash: string;
  /** Values for the parameters that the bot declares. */
  params: Record<string, number>;
}

/** One match to play, as plain JSON. */
export interface Job {
  /** Comes back in the result. It is unique within one call of {@link Session.play}. */
  id: number;
  /** The match's seed. */
  seed: string;
  /** Both seats. */
  players: Pair<JobPlayer>;
  /** When the result should carry the replay. */
  replay: "always" | "forfeit" | "never";
}

/** How a {@link Job} went, as plain JSON. */
export interface JobResult {
  /** The job's id. */
  id: number;
  /** How many turns were completed. */
  turns: number;
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** Both scores. */
  scores: Pair<number>;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
  /** Each seat's use of time. */
  clocks: Pair<Omit<ClockUse, "samples">>;
  /** A short hash of each seat's actions, to tell when a match only repeats another. */
  traces: Pair<string>;
  /** The text of the replay file, if the job asked for it. */
  replay: string | null;
}

/** An executor that is ready to play one contest's matches. */
export interface Session {
  /**
   * Plays jobs and yields each one's result exactly once, as they finish. It takes jobs from `jobs` only a
   * bounded number ahead of the results that have been consumed, so `jobs` may be endless. Leaving the loop
   * drops the jobs in flight; aborting `signal` does too, and throws its reason. One call runs at a time.
   */
  play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult>;
  /** Ends every process and connection of the session. */
  close(): Promise<void>;
}

/** Somewhere to play matches: this machine's cores, or a cluster. */
export interface Executor {
  /** Gets ready for a contest. Throws an `InputError` for one that it cannot play. */
  open(contest: Contest, signal?: AbortSignal): Promise<Session>;
}
