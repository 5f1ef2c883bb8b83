import { InputError } from "@arena/game";
import { deriveSeed } from "@arena/game/internal";
import { quote, suggest } from "@arena/support/text";
import { formatParams } from "../../entries/parse-entry";
import { driverNamed } from "../../languages/drivers";
import { barePlayer, playersByName } from "../../results/match";
import { runComparison } from "../compare/compare";
import { checkRoom, checkTest } from "../compare/options";
import { checkTextList, checkWholeNumber, MAX_MATCHES } from "../run/limits";
import { type Entrant, withRun } from "../run/prepare";
import { withResultsFolder } from "../run/resume";
import type { TuneOptions, TuneResult } from "./options";
import { searchValues } from "./search";

function chooseParameters(bot: Entrant, only: readonly string[] = []) {
  const declared = bot.verdict.parameters;
  const names = declared.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(
      `${bot.name} has no parameter ${quote(unknown)}. ${suggest(unknown, names, "parameters")}`,
      "bad-option",
    );
  }
  const chosen = declared.filter(
    ({ name, min, max }) => min < max && (only.length === 0 || only.includes(name)),
  );
  if (chosen.length === 0) {
    const call = driverNamed(bot.snapshot.language).parameterExample ?? 'param("boldness", 5, 1, 10)';
    throw new InputError(
      `${bot.name} declares no parameter with a range, so there is nothing to tune. ` +
        `Declare one with its name, default, minimum and maximum before the first turn: ${call}.`,
      "bad-option",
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
    const game = run.rules.name;

    return withResultsFolder(options, run, "tuning seed", async (context, seed) => {
      const [[bot]] = context.groups;
      const opponents = playersByName(context.groups[1]);
      const tuning = {
        seed,
        bot: barePlayer(bot),
        parameters,
        opponents,
        matches,
        onProgress: options.onProgress,
      };
      const { values, progress, forfeits } = await searchValues(context, tuning);
      const isChanged = parameters.some(({ name, start }) => values[name] !== start);
      const tuned = barePlayer({ ...bot, name: `tuned ${bot.name}`, params: { ...bot.params, ...values } });
      const check =
        test && isChanged
          ? await runComparison(context, {
              game,
              seed: deriveSeed(seed, "check", progress.total),
              versions: [tuned, barePlayer(bot)],
              opponents,
              test,
              onProgress: options.onCheck,
            })
          : null;
      return {
        game,
        seed,
        name: bot.name,
        against: opponents.map(({ name }) => name),
        matches: { total: progress.total, played: progress.total - progress.reused, reused: progress.reused },
        parameters: parameters.map((parameter) => ({ ...parameter, value: values[parameter.name] })),
        entry: entryWith(bot, values),
        check,
        forfeits,
      };
    });
  });
}
