import { type GameSource, InputError, type Parameter, type Settings, type TimeControl } from "@arena/game";
import { brokenBot } from "../languages/errors";
import type { Snapshot } from "../languages/snapshot";
import type { Job, JobResult } from "../processes/job";

/**
 * How bots are kept apart from each other and from the machine. Each gives the same match for the same seed, as long as
 * no bot depends on its clock.
 *
 * - `context`: JavaScript bots share a process with the rules. It is the fastest, and no security boundary.
 * - `process`: every bot has its own process, with the user's rights.
 * - `sandbox`: every bot has its own process under bubblewrap. It needs Linux.
 * - `wasm`: every bot but a house bot runs as WebAssembly, with counted work for its clock. It needs only Node.
 */
export type Isolation = "context" | "process" | "sandbox" | "wasm";

/** What all the matches of a session have in common. */
export interface SessionConfig {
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
  /** The working directory of bots that are not folders. Without it, each runs in its own copy's folder. */
  cwd?: string;
}

/** Whether a bot can play, as plain JSON. */
export type Verdict = Acceptance | Rejection;

/** The verdict on a bot that can play. */
export interface Acceptance {
  /** Always true. */
  ok: true;
  /** The hash by which jobs name it. */
  hash: string;
  /** What its compiler warned of, or "". */
  warnings: string;
  /** The parameters that it declared when it was started. */
  parameters: Parameter[];
}

/** The verdict on a bot that cannot play. */
export interface Rejection {
  /** Always false. */
  ok: false;
  /** What it failed at: being read and compiled, loading its code, or getting ready for a match. */
  step: "build" | "load" | "start";
  /** Why, in words for its author. */
  reason: string;
}

/** What {@link Session.add} takes besides the bot. */
export interface AddOptions {
  /** Gives up on the bot. The call then throws the signal's reason. */
  signal?: AbortSignal;
  /** With false, the bot is built and loaded but not started. It then has no `parameters`, and may forfeit at its start. */
  start?: boolean;
}

/** An executor that is ready to play matches under one {@link SessionConfig}. */
export interface Session {
  /**
   * Plays jobs and yields each one's result exactly once, as they finish. It takes jobs from `jobs` only a
   * bounded number ahead of the results that have been consumed, so `jobs` may be endless. Leaving the loop
   * drops the jobs in flight; aborting `signal` does too, and throws its reason.
   *
   * In Arena's own executors calls may overlap. They share the cores, and ending one leaves the others alone.
   */
  play(jobs: Iterable<Job>, signal?: AbortSignal): AsyncIterable<JobResult>;
  /**
   * Builds, loads and starts a bot. If all that works, jobs may name it from then on.
   *
   * @throws An `InputError` for trouble that is not the bot's, such as a full disk.
   */
  add(bot: Snapshot, options?: AddOptions): Promise<Verdict>;
  /**
   * Forgets a bot, and frees all that it holds once the jobs in flight are done with it. A later job that names it
   * ends its call of `play` with an error. A bot that was added twice stays until it has been dropped twice.
   */
  drop(hash: string): Promise<void>;
  /** Ends every process and connection of the session. */
  close(): Promise<void>;
}

/** What {@link Executor.open} takes besides the config. */
export interface OpenOptions {
  /** Bots that have been checked on this machine, and that jobs may name from the start. */
  bots?: readonly Snapshot[];
  /** Gives up on opening. */
  signal?: AbortSignal;
}

/** Somewhere to play matches: this machine's cores, or a cluster. */
export interface Executor {
  /** Throws an `InputError` for a config, or one of the bots, that it cannot play. */
  open(config: SessionConfig, options?: OpenOptions): Promise<Session>;
}

// What every kind of session throws, in the same words.

export function sessionClosed(): InputError {
  return new InputError("the session is closed.", "session-closed");
}

export function unknownBot(hash: string): InputError {
  return new InputError(
    `the session has no bot with the hash ${String(hash).slice(0, 12)}. Add it first.`,
    "unknown-bot",
  );
}

export function cannotPlayHere(problems: readonly string[]): InputError {
  return brokenBot(`a bot cannot be built or loaded on this machine.\n${problems.join("\n")}`);
}
