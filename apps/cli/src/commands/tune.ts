import { join, parse } from "node:path";
import { type TuneOptions, type TuneResult, tuneBot } from "@arena/runner";
import { loadGame, MAX_MATCHES } from "@arena/runner/internal";
import { countOf, formatCount, shellWord } from "@arena/support/text";
import { addRunFlags, type RunFlags, readRunFlags, wholeNumber } from "../flags";
import { GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { describeEvidence, formatComparison } from "../terminal/comparison";
import { formatTable, paragraphs, wrap } from "../terminal/layout";
import { formatForfeits } from "../terminal/match";
import { notice, plain, print, printJson, style } from "../terminal/print";
import { ProgressBar, withStatusLine } from "../terminal/progress";

type Flags = RunFlags & Pick<TuneOptions, "against" | "only" | "matches" | "checkMatches" | "out">;

function advise({ check, parameters, entry }: TuneResult): string {
  if (parameters.every(({ start, value }) => start === value)) {
    return wrap(
      "Tuning found no better values. Check that the bot uses its parameters, or tune it --against other bots.",
    );
  }
  const lead = !check
    ? "The tuned values have not been checked. To try them, name the bot like this:"
    : check.verdict === "stronger"
      ? "Make the tuned values the bot's defaults, or name it like this:"
      : "The tuned values are no proven gain. To try them anyway, name the bot like this:";
  return `${wrap(lead)}\n  ${style.bold(plain(shellWord(entry)))}`;
}

function formatResult(result: TuneResult, turnName?: string): string {
  const { name, against, matches, parameters, check, seed } = result;
  const how =
    against.length > 0
      ? `against ${against.length > 3 ? `${against.length} bots` : against.join(", ")}`
      : "by self-play";
  const reused = matches.reused > 0 ? ` (${formatCount(matches.reused)} reused)` : "";
  const rows = parameters.map(({ name, min, max, start, value }) => [
    name,
    `${min} to ${max}`,
    `${start}`,
    style.bold(`${value}`),
  ]);
  return paragraphs(
    `${style.bold(`Tuned ${plain(name)}`)} ${plain(how)}: ${countOf(matches.total, "match", "matches")}${reused}\n${style.dim(`seed ${plain(seed)}`)}`,
    formatTable([["Parameter", "Range", "Start", "Tuned"], ...rows], ["left", "right", "right", "right"]),
    formatForfeits(result.forfeits, turnName),
    check &&
      `${style.bold("Check")}, on seeds that tuning did not use\n${formatComparison(check, "--check-matches", turnName)}`,
    advise(result),
  );
}

/** An entry as part of a folder's name: "bots/My Bot.ts@x=1" gives "my-bot". */
function folderWord(entry: string): string {
  const { name } = parse(entry.replace(/@\w+=.*/, ""));
  const words = name.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? ["bot"];
  return words.slice(0, 4).join("-");
}

async function tune(game: string, bot: string, flags: Flags): Promise<void> {
  const run = await readRunFlags(game, flags);
  const only = flags.only?.flatMap((names) => names.split(","));
  const { rules } = await loadGame(run.game);
  const out = flags.out ?? join("arena-results", `${rules.name}-tune-${folderWord(bot)}`);
  const bar = new ProgressBar();
  const result = await withStatusLine((show) =>
    tuneBot({
      ...flags,
      ...run,
      ...{ bot, only, out },
      onProgress(progress) {
        if (progress.done === 1) notice(`Saving matches in ${out}`);
        bar.update(progress);
        const values = () => Object.entries(progress.values).map(([name, value]) => `${name}=${value}`);
        show(() => `${bar.describe()}   ${values().join(" ")}`);
      },
      onCheck: (progress) => show(() => `Check: ${describeEvidence(progress)}`),
    }),
  ).catch((error) => {
    if (run.signal?.aborted && bar.count.done > 0) {
      notice(`Stopped, with the matches so far saved in ${out}. To resume, run the same command again.`);
    }
    throw error;
  });
  if (flags.json) printJson(result);
  else print(formatResult(result, rules.turnName));
}

export const command = defineCommand("tune", {
  summary: "search for better values of a bot's parameters",
  details:
    'A bot declares a parameter with its name, default and range: this.param("boldness", 5, 1, 10). ' +
    "The best values are then checked against the starting ones. The same command goes on after an " +
    "interruption, and with more --matches it goes further.",
  examples: [
    "boulders mine.ts",
    "boulders mine.py --against champion rivals --matches 10000",
    "boulders mine.cpp@boldness=7 --only boldness patience",
  ],
})
  .argument("<game>", GAME_HELP)
  .argument("<bot>", "the bot; values after an @ are the starting point")
  .option("--against <entries...>", "tune against these bots, in place of self-play")
  .option("--only <parameters...>", "tune only these parameters")
  .option("--matches <n>", "matches to tune for (default: 2000)", wholeNumber(1, MAX_MATCHES))
  .option(
    "--check-matches <n>",
    "the most matches for the final check; 0 skips it (default: 5000)",
    wholeNumber(0, MAX_MATCHES),
  )
  .option("--out <dir>", "where matches are saved (default: arena-results/GAME-tune-BOT)");
addRunFlags(command, { parallel: true }).action(tune);
