import { barePlayer, playersByName } from "../../results/planned-match";
import { checkTextList } from "../run/limits";
import { chooseSeed } from "../run/options";
import { withRun } from "../run/prepare";
import { type CompareOptions, type CompareResult, checkRoom, checkTest } from "./options";
import { runComparison } from "./sequence";

/**
 * Plays until it is statistically clear whether a new version of a bot is stronger than the old one, head to head
 * or against a field. It is a sequential probability ratio test, so a large gain takes few matches.
 *
 * @throws An `InputError` for a bad option or a broken bot.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { compareBots } from "@arena/runner";
 *
 * const { verdict, conclusion } = await compareBots({ game: boulders, newBot: "champion", oldBot: "random" });
 * console.log(verdict, conclusion);
 * ```
 */
export async function compareBots(options: CompareOptions): Promise<CompareResult> {
  const test = checkTest(options);
  const versions = checkTextList("newBot and oldBot", [options.newBot, options.oldBot]);
  const against = checkTextList("against", options.against ?? []);
  const groups = [
    { entries: [versions[0]] },
    { entries: [versions[1]] },
    { entries: against, allowFolders: true },
  ];
  return withRun(options, { groups }, (run) => {
    const [[newer], [older], opponents] = run.groups;
    checkRoom(test, opponents.length);
    return runComparison(run, {
      game: run.rules.name,
      seed: chooseSeed(options),
      versions: [barePlayer(newer), barePlayer(older)],
      opponents: playersByName(opponents),
      test,
      onProgress: options.onProgress,
    });
  });
}
