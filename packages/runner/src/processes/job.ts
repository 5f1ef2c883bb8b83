import type { ClockUse, Fault, Pair, Seat } from "@arena/game";

/** One seat of a {@link Job}. */
export interface JobPlayer {
  /** The name for results and replays. */
  name: string;
  /** The hash of one of the session's bots. */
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
  /** It should also carry it if a seat that is true here loses. An executor that ignores this is asked again. */
  replayIfLost?: Pair<boolean>;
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
