import type { Settings, TimeControl } from "@arena/game";
import type { FinalsOptions, Language } from "./options";
import type { Season } from "./season";

/** What all of a contest's matches share. */
export interface Conditions {
  game: string;
  rulesVersion: number;
  settings: Settings;
  time: TimeControl | null;
  memoryMb: number;
  /** What the rules make of the settings. */
  maxTurns: number;
  /** For a game that has shapes, a hash of the types in its kits. */
  kitTypes?: string;
  /** Set if bots run as WebAssembly, where the clock counts work and gives each language another speed. */
  isWasm?: true;
}

/** What both the options and the organiser's page can set. */
export interface Adjustable {
  joinCode: string;
  deadline: number | null;
  freeze: number | null;
  /** Those that the organiser allows. Without it, all are. */
  languages?: readonly Language[] | null;
}

/** The clock of the match on show. Every screen goes by it, so none can run ahead of another. */
export interface Playback {
  state: "playing" | "paused" | "ended";
  /** When it came into that state, and how long it had played by then. */
  since: number;
  playedMs: number;
}

/** How much of one field's finals the public may see. */
export interface Show {
  step: number;
  /** The matches that have been shown so far. */
  matches: number[];
  /** Whether the podium has been shown. */
  isComplete: boolean;
  /** From then on, the first and the last id of all the field's matches. */
  range?: [first: number, last: number];
  playback?: Playback;
}

/** Finals that were thrown away. It is public, since it is the only way to a new seed. */
export interface Discard {
  at: number;
  /** The seed itself stays secret, since restoring a backup would bring it back. */
  seedHash: string;
  progress: "unplayed" | "playing" | "played";
}

export interface State extends Adjustable {
  conditions: Conditions;
  /** Read it with `seasonOf`. */
  season?: Season;
  /** What the options said at the last start. Only a change in them overrules the organiser's page. */
  configured: Partial<Adjustable>;
  /** Whether the organiser has ended uploads, by hand or by starting the finals. The deadline is left as it was. */
  isClosed: boolean;
  isJoinable: boolean;
  isPaused: boolean;
  /** The most people in a team that entrants make themselves. Without it, or at 1, they make none. */
  teamSize?: number;
  notice: string | null;
  /** Set while the ladder is frozen: the id of the last match before it was, and how many had been rated. */
  frozen: { lastMatch: number; matches: number } | null;
  finals: "none" | "running" | "done";
  /** Each field's show, the index of the one that was moved last, and whether all have come to their podiums. */
  reveal: { shows: Show[]; current: number; isComplete: boolean };
  finalsSeed: string;
  /** Whether the finals were started with a field for each group. */
  finalsByGroup?: boolean;
  /** The format that the finals were started with, if the organiser chose one then. */
  finalsFormat?: FinalsOptions["format"];
  /** It is absent until the first discard. */
  discards?: Discard[];
  /** Every upload is tried on the same deal, so that copies make the same moves. */
  trialSeed: string;
  projectorKey: string;
  /** Signs cookies, and sets their names apart from those of another contest on the same host. */
  secret: string;
}

export const NOTHING_REVEALED: State["reveal"] = { shows: [], current: 0, isComplete: false };

/** @param field - Its index among the finals' fields. */
export function showOf({ reveal }: State, field: number): Show {
  return reveal.shows[field] ?? { step: 0, matches: [], isComplete: false };
}
