import type { Parameter } from "@arena/game";
import type { ForfeitSummary, TournamentResult } from "@arena/game/internal/results";
import type { CompareProgress, CompareResult } from "../compare/options";
import type { RunOptions } from "../run/options";

/** What {@link tuneBot} takes. */
export interface TuneOptions extends RunOptions {
  /** The bot. Values after an `@` replace its defaults as the starting point. */
  bot: string;
  /** Bots and folders of bots to tune against. Without any, the bot plays variants of itself. */
  against?: readonly string[];
  /** The parameters to tune. The default is all that the bot declares. */
  only?: readonly string[];
  /** How many matches to tune for, rounded up to a multiple of 16. The default is 2,000. */
  matches?: number;
  /** The most matches for the check that follows. The default is 5,000, and 0 skips it. */
  checkMatches?: number;
  /** The folder that keeps the matches, and resumes from them. Without one, nothing is written. */
  out?: string;
  /** Hears of each match of the tuning. */
  onProgress?(progress: TuneProgress): void;
  /** Hears where the check stands. */
  onCheck?(progress: CompareProgress): void;
}

/** How far tuning has come. */
export interface TuneProgress {
  /** Matches finished, whether played or found stored. */
  done: number;
  /** How many of those were found stored. */
  reused: number;
  /** Matches in all, without the check. */
  total: number;
  /** Where the search stands, by parameter. */
  values: Record<string, number>;
}

/** A parameter, before and after tuning. */
export interface TunedParameter extends Parameter {
  /** Where the search began. */
  start: number;
  /** Where it ended. */
  value: number;
}

/** How tuning ended, as plain JSON. */
export interface TuneResult {
  /** The game's name. */
  game: string;
  /** The seed that tunes it again. */
  seed: string;
  /** The bot's name. */
  name: string;
  /** The names of the field, if there was one. */
  against: string[];
  /** How many matches tuning took, and how many of them this run played or found stored. */
  matches: TournamentResult["matches"];
  /** The parameters that were tuned. */
  parameters: TunedParameter[];
  /** The tuned bot as an entry: `BOT@name=value,...`. */
  entry: string;
  /** The tuned values against the starting ones, on seeds that tuning never saw. Null if skipped or unchanged. */
  check: CompareResult | null;
  /** The bots that forfeited during tuning. */
  forfeits: ForfeitSummary[];
}
