import type { Parameter } from "@arena/game";
import { deriveSeed } from "@arena/game/internal";
import type { ForfeitSummary, TournamentResult } from "@arena/game/internal/results";
import { quote, suggest } from "@arena/support/text";
import { formatParams } from "../../entries/parse-entry";
import { badOption, checkTextList, checkWholeNumber, MAX_MATCHES } from "../../execute/limits";
import { driverNamed } from "../../languages/drivers";
import { barePlayer, playersByName } from "../../results/match";
import { type Comparison, runComparison } from "../compare/compare";
import { type CompareProgress, type CompareResult, checkRoom, checkTest } from "../compare/options";
import type { Entrant } from "../run/check-bots";
import type { RunOptions } from "../run/options";
import { withRun } from "../run/prepare";
import { withResultsFolder } from "../run/resume";
import { searchValues, type TuneProgress } from "./search";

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

function chooseParameters(bot: Entrant, only: readonly string[] = []) {
  const declared = bot.verdict.parameters;
  const names = declared.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw badOption(
      `${bot.name} has no parameter ${quote(unknown)}. ${suggest(unknown, names, "parameters")}`,
    );
  }
  const chosen = declared.filter(
    ({ name, min, max }) => min < max && (only.length === 0 || only.includes(name)),
  );
  if (chosen.length === 0) {
    const call = driverNamed(bot.snapshot.language).parameterExample ?? 'param("boldness", 5, 1, 10)';
    throw badOption(
      `${bot.name} declares no parameter with a range, so there is nothing to tune. ` +
        `Declare one with its name, default, minimum and maximum before the first turn: ${call}.`,
    );
  }
  return chosen.map((parameter) => ({
    ...parameter,
    start: Object.hasOwn(bot.params, parameter.name) ? bot.params[parameter.name] : parameter.default,
  }));
}

function entryWith({ entry, givenName, params }: Entrant, values: Record<string, number>): string {
  return `${givenName === undefined ? "" : `${givenName}=`}${entry}${formatParams({ ...params, ...values })}`;
}

/**
 * Improves the numeric parameters that a bot declares, by self-play or against a field, and then checks the new
 * values against the old ones on fresh seeds. With `out`, a stopped run resumes, and a longer one goes on.
 *
 * @throws An `InputError` for a bad option, a broken bot, or a bot without parameters.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { tuneBot } from "@arena/runner";
 *
 * const { entry, check } = await tuneBot({ game: boulders, bot: "mine.ts", against: ["champion"] });
 * if (check?.verdict === "stronger") console.log(entry); // mine.ts@boldness=6.8
 * ```
 */
export async function tuneBot(options: TuneOptions): Promise<TuneResult> {
  const matches = checkWholeNumber("matches", options.matches ?? 2000, 1, MAX_MATCHES);
  const test = options.checkMatches === 0 ? null : checkTest({ maxMatches: options.checkMatches });
  const groups = [
    { entries: checkTextList("bot", [options.bot]) },
    { entries: checkTextList("against", options.against ?? []), allowFolders: true },
  ];
  return withRun(options, { groups, parametersOf: groups[0] }, (run) => {
    const parameters = chooseParameters(run.groups[0][0], options.only);
    if (test) checkRoom(test, run.groups[1].length);

    return withResultsFolder(options, run, "tuning seed", async (context, seed) => {
      const [[bot]] = context.groups;
      const opponents = playersByName(context.groups[1]);
      const tuning = {
        seed,
        bot,
        parameters,
        opponents,
        matches,
        scoreless: run.rules.scoreless,
        onProgress: options.onProgress,
      };
      const { values, progress, forfeits } = await searchValues(context, tuning);
      const isChanged = parameters.some(({ name, start }) => values[name] !== start);
      const tuned = barePlayer({ ...bot, name: `tuned ${bot.name}`, params: { ...bot.params, ...values } });
      const comparison: Comparison | null = test && {
        seed: deriveSeed(seed, "check", progress.total),
        versions: [tuned, barePlayer(bot)],
        opponents,
        test,
        onProgress: options.onCheck,
      };
      return {
        game: run.rules.name,
        seed,
        name: bot.name,
        against: opponents.map(({ name }) => name),
        matches: { total: progress.total, played: progress.total - progress.reused, reused: progress.reused },
        parameters: parameters.map((parameter) => ({ ...parameter, value: values[parameter.name] })),
        entry: entryWith(bot, values),
        check: comparison && isChanged ? await runComparison(context, comparison) : null,
        forfeits,
      };
    });
  });
}
