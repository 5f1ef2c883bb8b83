import type { Pair } from "../game";
import type { Reason } from "./standings";

/** The matches of two bots in one stage, from `a`'s side. */
export interface Meeting {
  /** The bot that the scheduler named first. */
  readonly a: string;
  /** The other bot. */
  readonly b: string;
  /** Matches that `a` won. */
  readonly wins: number;
  /** Matches drawn. */
  readonly draws: number;
  /** Matches that `a` lost. */
  readonly losses: number;
}

/** One finished stage of a Swiss. */
export interface StageSummary {
  /** Its name, such as "stage 1". */
  name: string;
  /** Who met whom, the leaders first. */
  meetings: Meeting[];
  /** The bots that sat it out. */
  byes: string[];
}

/** One meeting in a knockout. */
export interface Tie {
  /** The two bots, the better seed first. The second is null for a bye. */
  names: [string, string | null];
  /** Their places in the qualifying round robin. */
  seeds: [number, number | null];
  /** Their points in this meeting. */
  points: Pair<number>;
  /** Who went through. */
  winner: string;
}

/** One bot's line in a knockout's qualifying round robin. */
export interface Qualifier {
  /** Its seed, from 1. */
  seed: number;
  /** Its name. */
  name: string;
  /** Its points in qualifying. */
  points: number;
  /** Why it has that seed. */
  reason: Reason;
  /** What put it above the next seed, if they are level on points. */
  tieBreak?: "head-to-head" | "sonneborn-berger" | "wins" | "lot";
}
