import { InputError } from "@arena/game";
import { type CheckEntriesOptions, type CheckOptions, checkBot, checkEntries } from "@arena/runner";
import { isManyEntries } from "@arena/runner/internal";
import { addRunFlags, BOT_HELP, jobsFlag, type RunFlags } from "../flags";
import { GAME_NAMES } from "../games";
import { defineCommand } from "../help";
import { formatChecks, MARKS } from "../terminal/entrants";
import { plain, plainLines, print, printJson, style } from "../terminal/print";
import { withStatusLine } from "../terminal/progress";
import { readTournamentOptions } from "../tournament-options";

type Flags = RunFlags & { config?: string };

const NAME_WIDTH = "determinism".length;

async function checkOne(options: CheckOptions, flags: Flags): Promise<boolean> {
  const report = await checkBot(options);
  const indent = " ".repeat(NAME_WIDTH + 8);
  const lines = report.steps.map(
    ({ name, status, message }) =>
      `${MARKS[status]}  ${name.padEnd(NAME_WIDTH)}  ${plainLines(message, indent)}`,
  );
  const verdict = `${plain(options.bot)} ${report.ok ? "is ready to compete" : "is not ready"}.`;
  if (flags.json) printJson(report);
  else print(`${lines.join("\n")}\n\n${style.bold(verdict)}`);
  return report.ok;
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

async function check(first: string, typed: string[], flags: Flags): Promise<void> {
  if (typed.length === 0 && flags.config === undefined && !/\.toml$/i.test(first))
    throw new InputError(
      "expected a game and a bot, or a .toml file. For example: arena check boulders mine.ts",
    );
  const { options: tournament } = await readTournamentOptions(first, typed, flags);
  // The tournament's seed is a secret, which no bot may see before the day.
  const options = { ...tournament, seed: flags.seed };
  const isOne = typed.length === 1 && !(await isManyEntries(options, typed[0]));
  const ok = await (isOne ? checkOne({ ...options, bot: typed[0] }, flags) : checkMany(options, flags));
  if (!ok) process.exitCode = 1;
}

export const command = defineCommand("check", {
  summary: "check that bots build, obey the rules and keep time",
  details:
    "It also checks that the same seed gives the same moves. Several bots give a table. With a " +
    "tournament's file, the checks use its settings, clock and isolation.",
  examples: [
    "boulders mine.ts",
    "boulders bot.py --isolation sandbox --time 5+0.001",
    "boulders entries --isolation sandbox",
    "contest.toml",
    "contest.toml late.zip",
  ],
})
  .argument("<game>", `${GAME_NAMES}, a game's module, or a tournament's .toml file`)
  .argument("[bots...]", `${BOT_HELP}; or folders of entries`)
  .option(
    "--config <file>",
    "read the entries and conditions from a tournament's TOML file; flags override it",
  )
  .addOption(jobsFlag("bots to check"));
addRunFlags(command, { isolation: "process" }).action(check);
