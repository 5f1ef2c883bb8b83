import type { RunOptions } from "../commands/run/options";
import type { LeftOut } from "../entries/left-out";

/** What {@link importEntries} takes. */
export interface ImportOptions
  extends Pick<RunOptions, "game" | "cwd" | "jobs" | "signal" | "onNotice" | "adviceFor"> {
  /** The downloads: folders or zips. They are only read. */
  sources: readonly string[];
  /** Where to write a folder for each entrant. It must be new or empty. */
  out: string;
  /** A CSV file of the class, whose names the entrants then get. */
  roster?: string;
}

/** One entrant of an import. */
export interface ImportedEntrant {
  /** The name of the entrant's folder, and so of the bot. */
  name: string;
  /** Whether the bot builds and loads, and nothing about it is left for a person to decide. */
  ready: boolean;
  /** What a person must mend, and every choice that was made. It may be empty. */
  note: string;
}

/** What {@link importEntries} did. */
export interface ImportResult {
  /** The absolute path of the folder that was written. */
  out: string;
  /** Everybody who handed something in, by name. */
  entrants: ImportedEntrant[];
  /** The names on the roster that no submission matches. */
  missing: string[];
  /** What the downloads hold that belongs to no entrant. */
  passedOver: LeftOut[];
}
