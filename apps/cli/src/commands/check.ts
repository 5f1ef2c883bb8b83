import { InputError } from "@arena/game";
import {
  type CheckEntriesOptions,
  type CheckOptions,
  type CheckReport,
  checkBot,
  checkEntries,
} from "@arena/runner";
import { checkGame, type GameReport, isManyEntries } from "@arena/runner/internal";
import { addRunFlags, BOT_HELP, jobsFlag, type RunFlags, readRunFlags } from "../flags";
import { GAME_NAMES } from "../games";
import { defineCommand } from "../help";
import { formatChecks, MARKS } from "../terminal/entrants";
import { plain, plainLines, print, printJson, style } from "../terminal/print";
import { withStatusLine } from "../terminal/progress";
import { readTournamentOptions } from "../tournament-options";

type Flags = RunFlags & { config?: string };

const NAME_WIDTH = "determinism".length;

/** @param verdicts - The last line if all is well, and if not. */
function printSteps(report: CheckReport | GameReport, verdicts: [string, string], flags: Flags): boolean {
  const indent = " ".repeat(NAME_WIDTH + 8);
  const lines = report.steps.map(
    ({ name, status, message }) =>
      `${MARKS[status]}  ${name.padEnd(NAME_WIDTH)}  ${plainLines(message, indent)}`,
  );
  if (flags.json) printJson(report);
  else print(`${lines.join("\n")}\n\n${style.bold(plain(verdicts[report.ok ? 0 : 1]))}`);
  return report.ok;
}

async function checkOne(options: CheckOptions, flags: Flags): Promise<boolean> {
  const { bot } = options;
  return printSteps(await checkBot(options), [`${bot} is ready to compete.`, `${bot} is not ready.`], flags);
}

/** A one-file runner cannot ask this, since it leaves the playground out. */
async function whyNoPlayground(game: string): Promise<string | undefined> {
  try {
    await (await import("@arena/playground")).gameScript(game);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

async function checkOwnGame(word: string, flags: Flags): Promise<boolean> {
  const { game, ...options } = await readRunFlags(word, flags);
  if (typeof game !== "string")
    throw new InputError(
      `expected a game and a bot, or a .toml file. For example: arena check ${game.name} mine.ts`,
    );
  const report = await withStatusLine((show) => {
    show(() => "Checking the game");
    return checkGame({
      ...options,
      game,
      whyNoPlayground: process.env.ARENA_HANDOUT ? undefined : () => whyNoPlayground(game),
    });
  });
  return printSteps(report, [`${word} is ready to play.`, `${word} is not ready.`], flags);
}

async function checkMany(options: CheckEntriesOptions, flags: Flags): Promise<boolean> {
  const report = await withStatusLine((show) => {
    show(() => "Building the bots");
    const onProgress = (done: number, total: number) => show(() => `Checked ${done} of ${total} bots`);
    return checkEntries({ ...options, onProgress });
  });
  if (flags.json) printJson(report);
  else print(formatChecks(report));
  return report.ok;
}

async function checkBots(first: string, typed: string[], flags: Flags): Promise<boolean> {
  const { options: tournament } = await readTournamentOptions(first, typed, flags);
  // The tournament's seed is a secret, which no bot may see before the day.
  const options = { ...tournament, seed: flags.seed };
  const isOne = typed.length === 1 && !(await isManyEntries(options, typed[0]));
  return isOne ? checkOne({ ...options, bot: typed[0] }, flags) : checkMany(options, flags);
}

async function check(first: string, typed: string[], flags: Flags): Promise<void> {
  const hasNoBots = typed.length === 0 && flags.config === undefined && !/\.toml$/i.test(first);
  const ok = await (hasNoBots ? checkOwnGame(first, flags) : checkBots(first, typed, flags));
  if (!ok) process.exitCode = 1;
}

export const command = defineCommand("check", {
  summary: "check that bots build, obey the rules and keep time, or check a game",
  details:
    "It also checks that the same seed gives the same moves. Several bots give a table. With a " +
    "tournament's file, the checks use its settings, clock and isolation. With a game of your own and no bot, " +
    "it checks the game.",
  examples: [
    "boulders mine.ts",
    "boulders bot.py --isolation sandbox --time 5+0.001",
    "boulders entries",
    "contest.toml",
    "contest.toml late.zip",
    "gem-race.ts",
  ],
})
  .argument("<game>", `${GAME_NAMES}, a game's module, or a tournament's .toml file`)
  .argument("[bots...]", `${BOT_HELP}; or folders of entries`)
  .option(
    "--config <file>",
    "read the entries and conditions from a tournament's TOML file; flags override it",
  )
  .addOption(jobsFlag());
addRunFlags(command, { isolation: "process; a folder of bots, a pattern or a zip is confined" }).action(
  check,
);
