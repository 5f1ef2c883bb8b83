import type { ForfeitSummary, Meeting, Standing } from "@arena/game/internal/results";
import { type SprtOptions, sprt } from "@arena/ratings";
import { badOption, checkWholeNumber, MAX_MATCHES } from "../../execute/limits";
import type { RunOptions } from "../run/options";

/** What {@link compareBots} takes. */
export interface CompareOptions extends RunOptions {
  /** The version that may be stronger. */
  newBot: string;
  /** The version to beat. */
  oldBot: string;
  /** Bots and folders of bots that both versions play, on the same seeds and seats, in place of each other. */
  against?: readonly string[];
  /** Plays each deal twice, with the seats swapped, and judges pairs of matches. It stops only after a whole pair. */
  paired?: boolean;
  /** The Elo gain that counts as no improvement. The default is 0. */
  elo0?: number;
  /** The Elo gain that the test should detect. The default is 30. */
  elo1?: number;
  /** The chance of "stronger" when the gain is `elo0`. The default is 0.05. */
  alpha?: number;
  /** The chance of "not-stronger" when the gain is `elo1`. The default is 0.05. */
  beta?: number;
  /** The most matches to play. The default is 5,000. */
  maxMatches?: number;
  /** Hears where the test stands after each match or pair, or with `against`, each time both have met the whole field. */
  onProgress?(progress: CompareProgress): void;
}

/** Where a comparison stands. */
export interface CompareProgress {
  /** "not-stronger" says that the gain is short of `elo1`, and not that the new version is weaker. */
  verdict: "stronger" | "not-stronger" | "undecided";
  /** The matches that count as evidence. One that the bots only repeat counts once. */
  matches: number;
  /** The matches played, repeats included. */
  played: number;
  /** The new version's wins among `matches`. */
  wins: number;
  /** Its draws. */
  draws: number;
  /** Its losses. */
  losses: number;
  /** The old version's wins, draws and losses against the field, or null without `against`. */
  old: Pick<Meeting, "wins" | "draws" | "losses"> | null;
  /** The new version's gain in Elo, with the 95% interval. Stopping at a verdict tends to overstate it. */
  gain: Standing["rating"];
  /** The log-likelihood ratio: the evidence for `elo1` over `elo0`. */
  llr: number;
  /** The values of `llr` that give "not-stronger" and "stronger". */
  bounds: [number, number];
}

/** How a comparison ended, as plain JSON. */
export interface CompareResult extends CompareProgress {
  /** The game's name. */
  game: string;
  /** The seed that plays it again. */
  seed: string;
  /** The new version's name, then the old one's. */
  names: [string, string];
  /** The names of the field, if there was one. */
  against: string[];
  /** It is true if each deal was played from both seats. */
  paired?: boolean;
  /**
   * Why it ended: at a verdict, at `maxMatches`, because the bots only repeat themselves, or because both versions
   * nearly always beat the field or nearly always lose to it.
   */
  stop: "verdict" | "limit" | "repeats" | "field-too-weak" | "field-too-strong";
  /** The bots that forfeited, by name. */
  forfeits: ForfeitSummary[];
  /** What it all means, in plain words. */
  conclusion: string;
}

export type SequentialTest = Required<SprtOptions> & { maxMatches: number; paired: boolean };

export function checkTest(options: Partial<SequentialTest>): SequentialTest {
  const { elo0 = 0, elo1 = 30, alpha = 0.05, beta = 0.05, maxMatches = 5000 } = options;
  const test = { elo0, elo1, alpha, beta };
  try {
    sprt({ wins: 0, draws: 0, losses: 0 }, test);
  } catch (error) {
    throw error instanceof RangeError ? badOption(error.message) : error;
  }
  return {
    ...test,
    paired: options.paired === true,
    maxMatches: checkWholeNumber("the most matches to play", maxMatches, 2, MAX_MATCHES),
  };
}

export function checkRoom({ maxMatches, paired }: SequentialTest, opponents: number): void {
  const needed = (paired ? 4 : 2) * opponents;
  if (needed <= maxMatches) return;
  throw badOption(
    `both versions need ${needed} matches to meet this field once, but the most to play is ${maxMatches}.`,
  );
}
