import { InputError } from "@arena/game";
import type { MatchRecord } from "@arena/game/internal/results";
import { formatCount } from "@arena/support/text";
import { FORMATS, type Format } from "../../formats/formats";
import type { Scheduler } from "../../formats/scheduler";
import type { ReplayPolicy } from "../../results/plan";
import type { StoredResults } from "../../results/stored";
import {
  checkChoice,
  checkTextList,
  checkWholeNumber,
  MAX_MATCHES,
  MAX_ROUNDS,
  MAX_STAGES,
} from "../run/limits";
import type { RunOptions } from "../run/options";

/** How far a tournament has come. */
export interface TournamentProgress {
  /** Matches finished, whether played or found stored. */
  done: number;
  /** How many of those were found stored. */
  reused: number;
  /** Matches in all. Under a program's own scheduler, it grows with each stage. */
  total: number;
}

/** What {@link runTournament} takes. */
export interface TournamentOptions extends RunOptions {
  /** The bots and folders of bots, each as `[NAME=]BOT[@param=value,...]`. At most 500 bots. */
  entries: readonly string[];
  /** Names for bots, by their `BOT` as the entries give it. Unlike `NAME=`, such a name may be any text. */
  names?: Readonly<Record<string, string>>;
  /** Matches each time that two bots meet, with seats alternating. The default is 10. */
  rounds?: number;
  /** Plays each deal twice, with the seats swapped, and counts pairs in the statistics. `rounds` must be even. */
  paired?: boolean;
  /** Who plays whom. The default is "round-robin". In a gauntlet, the first entry plays the rest. */
  format?: Format | Scheduler;
  /** How many times a Swiss tournament pairs the bots. The default is 1 more than log2 of their number. */
  stages?: number;
  /** The folder that keeps the results, and resumes from them. Without one, nothing is written. */
  out?: string;
  /** Which replays `out` keeps. The default is "sample". */
  replays?: ReplayPolicy;
  /** Leaves out entries that cannot be built or loaded, where the default is to refuse to start. */
  skipBroken?: boolean;
  /** Keeps such entries in, and has them forfeit every match. It goes before `skipBroken`. */
  forfeitBroken?: boolean;
  /** Bots, by name, whose matches in `out` are discarded and played again. */
  again?: readonly string[];
  /** Discards every forfeited match in `out`, and plays it again. */
  againForfeits?: boolean;
  /** Discards damaged matches in `out` and plays them again, where the default is to refuse the folder. */
  againDamaged?: boolean;
  /** Hears of each match, stored ones too, in the order in which they finish. */
  onMatch?(match: MatchRecord, progress: TournamentProgress): void;
  /**
   * With `out`, is awaited at the end, while the folder is still locked. It is the time to add a results site.
   * The matches can be read only until it returns.
   */
  onStored?(results: StoredResults): Promise<void> | void;
}

export const REPLAY_POLICIES = ["all", "sample", "none"] as const satisfies ReplayPolicy[];

/** Checks all that can be checked before any bot is built, and fills in the defaults. */
export function checkTournamentOptions(options: TournamentOptions) {
  const { format = "round-robin", stages } = options;
  const checked = {
    entries: checkTextList("entries", options.entries),
    rounds: checkWholeNumber("rounds", options.rounds ?? 10, 1, MAX_ROUNDS),
    paired: options.paired === true,
    format: typeof format === "function" ? format : checkChoice("format", format, FORMATS),
    stages: stages === undefined ? undefined : checkWholeNumber("stages", stages, 1, MAX_STAGES),
    replays: checkChoice("replays", options.replays ?? "sample", REPLAY_POLICIES),
  };
  if (checked.entries.length === 0)
    throw new InputError("a tournament needs entries, and none were given.", "bad-option");
  if (stages !== undefined && checked.format !== "swiss") {
    throw new InputError(
      "only the swiss format has a number of stages. Choose that format, or leave stages out.",
      "bad-option",
    );
  }
  if (checked.paired && checked.rounds % 2 === 1) {
    throw new InputError(
      `paired matches come in twos, so rounds must be even, got ${checked.rounds}. Use ${checked.rounds + 1}.`,
      "bad-option",
    );
  }
  const isAgain = checkTextList("again", options.again ?? []).length > 0 || options.againForfeits;
  if (isAgain && options.out === undefined) {
    throw new InputError(
      "only stored matches can be played again, so out must name their folder.",
      "bad-option",
    );
  }
  return checked;
}

export function checkTotal(matches: number): void {
  if (matches <= MAX_MATCHES) return;
  throw new InputError(
    `this tournament has ${formatCount(matches)} matches or more, and the limit is ${formatCount(MAX_MATCHES)}. ` +
      "Use fewer rounds, or the swiss format.",
    "too-large",
  );
}
