import type { Pair, Seat, Settings } from "../game";
import type { Fault } from "../replay/replay";
import type { TimeControl } from "../time-control";
import type { Qualifier, StageSummary, Tie } from "./stages";
import type { ClockSummary, ForfeitSummary, Pairing, Standing } from "./standings";

/** Who plays whom. */
export type Format = "round-robin" | "gauntlet" | "swiss" | "knockout";

/** A file or folder that was left out of a run. */
export interface LeftOut {
  /** The entry as the user would write it. */
  entry: string;
  /** Why. */
  reason: string;
}

/** Something in a folder that was not taken as a bot. */
export interface PassedOver extends LeftOut {
  /** Whether somebody may have meant it as an entry, as with an archive, and unlike a README. */
  mayBeEntry: boolean;
}

/** How a tournament ended, as plain JSON. */
export interface TournamentResult {
  /** The game's name. */
  game: string;
  /** The name that people read, for a game that is not built in. */
  title?: string;
  /** Such a game's own word for a turn, if it has one. */
  turnName?: string;
  /** It is true if the game has no score. Every margin is then null, and the matches' `scores` mean nothing. */
  scoreless?: boolean;
  /** The seed that plays it again. */
  seed: string;
  /** Who played whom. It is "custom" if a program's own scheduler paired the bots. */
  format: Format | "custom";
  /** Matches for each pairing. */
  rounds: number;
  /** It is true if each deal was played twice, with the seats swapped. */
  paired?: boolean;
  /** The game's settings, defaults included. */
  settings: Settings;
  /** The clock, or null for none. */
  time: TimeControl | null;
  /** How many matches it has, and how many of them this run played or found stored. */
  matches: {
    /** All of them. */
    total: number;
    /** Those that this run played. */
    played: number;
    /** Those that it found stored. */
    reused: number;
  };
  /** Every bot, best first. */
  standings: Standing[];
  /** Every pair that met. */
  pairings: Pairing[];
  /** Significant cycles: in each, every bot beats the next and the last beats the first. */
  cycles: string[][];
  /** A knockout's rounds, the final last. It is null in other formats. */
  bracket: Tie[][] | null;
  /** A knockout's qualifying table, the first seed first. */
  seeding?: Qualifier[];
  /** A Swiss's stages. */
  stages?: StageSummary[];
  /** Each bot's use of time. */
  clocks: ClockSummary[];
  /** The bots that forfeited, by name. */
  forfeits: ForfeitSummary[];
  /** Broken entries that were left out. */
  skipped: LeftOut[];
  /** What the folders of entries held besides bots. */
  passedOver: PassedOver[];
  /** What a reader should know before trusting the ranking, one sentence each. */
  notes: string[];
}

/** One finished match of a tournament. */
export interface MatchRecord {
  /** A hash of everything that decides the match. */
  key: string;
  /** The part of the tournament, such as "round robin" or "final". */
  stage: string;
  /** Its number among the matches of these two bots, from 0. */
  round: number;
  /** The seed that plays it again with `arena match`. */
  seed: string;
  /** The bots, in seat order. */
  names: Pair<string>;
  /** Both scores. */
  scores: Pair<number>;
  /** The winning seat, or null for a draw. */
  winner: Seat | null;
  /** How many turns were completed. */
  turns: number;
  /** Each seat's forfeit. */
  faults: Pair<Fault | null>;
  /** Each seat's thinking time. */
  usedMs: Pair<number>;
  /** Its replay file, relative to the results folder and with forward slashes, or null if none was kept. */
  replay: string | null;
  /** A hash of that file. It changes when the match is played again. Matches that version 0.1 stored lack it. */
  replayHash?: string;
}
