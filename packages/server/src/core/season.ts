import type { ServerOptions } from "./options";

/** What options say of the game, by its name, and of how it is played. */
export type Terms = { game: string } & Pick<ServerOptions, "settings" | "time" | "memoryMb">;

/** A stretch of a contest under one set of rules. Each has a database of its own. */
export interface Season {
  /** It counts from 1. */
  number: number;
  /** Null for the first. */
  startedAt: number | null;
  endedAt: number | null;
  /** If the organiser's page began it, what the options said then. While they say the same, the page's choice stands. */
  overruled?: Terms;
  /** Whether the last start asked for a new season. Running that command again begins no further one. */
  wasAskedFor?: boolean;
}

/** A contest that has never had another has no record of its season. */
export function seasonOf({ season }: { season?: Season }): Season {
  return season ?? { number: 1, startedAt: null, endedAt: null };
}

export function isSeasonOver(state: { season?: Season }): boolean {
  return seasonOf(state).endedAt !== null;
}

/** What stands before every address of a season that is over. */
export const seasonPath = (number: number): string => `/seasons/${number}`;
export const SEASON_PATH = /^\/seasons\/(\d{1,6})(?=[/?]|$)/;
