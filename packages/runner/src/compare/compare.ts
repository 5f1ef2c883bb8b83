import { openField } from "../field";
import { barePlayer, playersByName } from "../schedule/fixture";
import { checkEntries } from "../schedule/limits";
import { chooseSeed } from "../seed";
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
  const versions = checkEntries("newBot and oldBot", [options.newBot, options.oldBot]);
  const groups = [[versions[0]], [versions[1]], checkEntries("against", options.against ?? [])];
  const field = await openField(options, { groups, folders: [false, false, true] });
  try {
    const [[newer], [older], opponents] = field.groups;
    checkRoom(test, opponents.length);
    return await runComparison(
      { field, signal: options.signal },
      {
        game: field.rules.name,
        seed: chooseSeed(options),
        versions: [barePlayer(newer), barePlayer(older)],
        opponents: playersByName(opponents),
        test,
        onProgress: options.onProgress,
      },
    );
  } finally {
    await field.close();
  }
}
