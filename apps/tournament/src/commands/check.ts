import { type CheckStep, checkBot } from "@arena/runner";
import type { Command } from "commander";
import { addRunFlags, BOT_HELP, type RunFlags, readRunFlags } from "../flags";
import { GAME_HELP } from "../games";
import { plain, plainLines, print, printJson, style } from "../terminal/print";

const MARKS: Record<CheckStep["status"], string> = {
  pass: style.green("ok  "),
  warn: style.yellow("warn"),
  fail: style.red("FAIL"),
  skip: style.dim("skip"),
};
const NAME_WIDTH = "determinism".length;

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("tell whether a bot builds, obeys the protocol, keeps time and is deterministic")
    .argument("<game>", GAME_HELP)
    .argument("<bot>", BOT_HELP);
  addRunFlags(command, { isolation: "process" })
    .addHelpText(
      "after",
      "\nExamples:\n  arena check toonsplat mine.ts\n  arena check boulders bot.py --isolation sandbox --time 5+0.001",
    )
    .action(async (game: string, bot: string, flags: RunFlags) => {
      const report = await checkBot({ ...(await readRunFlags(game, flags)), bot });
      if (!report.ok) process.exitCode = 1;
      if (flags.json) return printJson(report);
      const indent = " ".repeat(NAME_WIDTH + 8);
      for (const { name, status, message } of report.steps) {
        print(`${MARKS[status]}  ${name.padEnd(NAME_WIDTH)}  ${plainLines(message, indent)}`);
      }
      print(`\n${style.bold(`${plain(bot)} ${report.ok ? "is ready to compete" : "is not ready"}.`)}`);
    });
}
