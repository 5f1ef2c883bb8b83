import { runTournament } from "@arena/runner";
import { MAX_ROUNDS, MAX_STAGES } from "@arena/runner/internal";
import { formatCount } from "@arena/support/text";
import { addRunFlags, wholeNumber } from "../flags";
import { GAME_NAMES } from "../games";
import { defineCommand } from "../help";
import { writeResultsSite } from "../results-site";
import { showPath } from "../terminal/layout";
import { notice, print, printJson } from "../terminal/print";
import { ProgressBar, withStatusLine } from "../terminal/progress";
import { formatTournament } from "../terminal/tournament";
import { readTournamentOptions, type TournamentFlags } from "../tournament-options";

async function tournament(
  first: string | undefined,
  entries: string[],
  flags: TournamentFlags,
): Promise<void> {
  const { options, rules } = await readTournamentOptions(first, entries, flags);
  const folder = showPath(options.out);
  const bar = new ProgressBar();
  const result = await withStatusLine((show) =>
    runTournament({
      ...options,
      onMatch(_, progress) {
        if (progress.done === 1) notice(`Saving results in ${folder}`);
        bar.update(progress);
        show(bar.describe);
      },
      async onStored(stored) {
        show(() => "Writing the results site");
        await writeResultsSite(folder, stored, { game: rules, signal: options.signal });
      },
    }),
  ).catch((error) => {
    if (options.signal?.aborted && bar.count.done > 0) {
      const saved = `${formatCount(bar.count.done)} of ${formatCount(bar.count.total)} matches`;
      notice(`Stopped with ${saved} saved in ${folder}. To resume, run the same command again.`);
    }
    throw error;
  });
  if (flags.json) printJson({ ...result, out: options.out });
  else print(formatTournament(result, folder, rules.turnName));
}

export const command = defineCommand("tournament", {
  summary: "play a tournament, and write its results site",
  details:
    "Matches are saved as they finish. The same command goes on after an interruption. After a bot is " +
    "edited or added, it plays only that bot's matches. To reveal the result to a room, open " +
    "site/show.html in the results folder.",
  examples: [
    "boulders mine.ts random champion",
    "boulders entries --out results",
    "boulders mine.ts rivals --format gauntlet",
    "contest.toml",
  ],
})
  .argument("[game]", `${GAME_NAMES}, a game's module, or a tournament's .toml file`)
  .argument("[entries...]", "bots, and folders of bots")
  .option(
    "--rounds <n>",
    "matches for each pairing, seats alternating (default: 10)",
    wholeNumber(1, MAX_ROUNDS),
  )
  .option("--paired", "play each deal twice, with the seats swapped; --rounds must be even")
  .option("--format <name>", "round-robin, gauntlet, swiss or knockout (default: round-robin)")
  .option("--stages <n>", "how many times a swiss tournament pairs the bots", wholeNumber(1, MAX_STAGES))
  .option("--out <dir>", "the results folder (default: arena-results/GAME)")
  .option(
    "--replays <which>",
    "all, none, or sample, which keeps each pairing's first match, first losses and forfeits (default: sample)",
  )
  .option("--skip-broken", "leave out entries that cannot be built or loaded")
  .option("--forfeit-broken", "keep such entries in, and have them forfeit every match")
  .option("--again <names...>", "discard these bots' stored matches, and play them again")
  .option("--again-forfeits", "play every forfeited match again")
  .option("--again-damaged", "play every damaged match again")
  .option("--config <file>", "read entries and options from a TOML file; flags override it");
addRunFlags(command, {
  parallel: true,
  isolation: "context; a folder of bots, a pattern or a zip is confined",
}).action(tournament);
