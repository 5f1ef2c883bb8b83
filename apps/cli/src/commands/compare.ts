import { type CompareOptions, type CompareProgress, compareBots } from "@arena/runner";
import { loadGame, MAX_MATCHES } from "@arena/runner/internal";
import { InvalidArgumentError } from "commander";
import { addRunFlags, BOT_HELP, type RunFlags, readRunFlags, wholeNumber } from "../flags";
import { GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { describeEvidence, formatComparison } from "../terminal/comparison";
import { print, printJson } from "../terminal/print";
import { withStatusLine } from "../terminal/progress";

type Flags = RunFlags &
  Pick<CompareOptions, "against" | "paired" | "elo0" | "elo1" | "alpha" | "beta" | "maxMatches">;

/** Reads "2.5", and a percentage such as "5%". */
function decimal(text: string): number {
  const value = /\d/.test(text) ? Number(text.replace(/%$/, "")) : Number.NaN;
  if (!Number.isFinite(value)) throw new InvalidArgumentError("Expected a number, such as 30 or 0.05.");
  return text.endsWith("%") ? value / 100 : value;
}

async function compare(game: string, newBot: string, oldBot: string, flags: Flags): Promise<void> {
  const run = await readRunFlags(game, flags);
  const result = await withStatusLine((show) => {
    const onProgress = (progress: CompareProgress) => show(() => describeEvidence(progress));
    return compareBots({ ...flags, ...run, newBot, oldBot, onProgress });
  });
  if (flags.json) printJson(result);
  else print(formatComparison(result, "--max-matches", (await loadGame(run.game)).rules.turnName));
}

export const command = defineCommand("compare", {
  summary: "find out whether a new version of a bot is stronger",
  details:
    "It plays until the answer is clear. A lead of 30 Elo is 54% of the points. Halving --elo1 takes " +
    "about four times the matches.",
  examples: [
    "boulders mine.ts old/mine.ts",
    "boulders mine.ts git:HEAD:mine.ts",
    "boulders mine.ts old/mine.ts --against random champion rivals",
    "boulders new.ts old.ts --elo1 10 --max-matches 30000",
  ],
})
  .argument("<game>", GAME_HELP)
  .argument("<new>", `the new version: ${BOT_HELP}`)
  .argument("<old>", "the version to beat")
  .option("--against <entries...>", "have both versions play these bots, in place of each other")
  .option("--paired", "play each deal twice, with the seats swapped, and count pairs")
  .option("--elo0 <elo>", "the gain that counts as none (default: 0)", decimal)
  .option("--elo1 <elo>", "the gain to detect (default: 30)", decimal)
  .option("--alpha <chance>", 'the chance of a wrong "stronger" (default: 0.05)', decimal)
  .option("--beta <chance>", 'the chance of a wrong "not stronger" (default: 0.05)', decimal)
  .option(
    "--max-matches <n>",
    "give up after this many matches (default: 5000)",
    wholeNumber(2, MAX_MATCHES),
  );
addRunFlags(command, { parallel: true }).action(compare);
