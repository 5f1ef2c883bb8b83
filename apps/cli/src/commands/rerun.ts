import type { Replay, Seat } from "@arena/game";
import { type RerunResult, readReplay, rerunBot } from "@arena/runner";
import { loadGame, prepareDebugging } from "@arena/runner/internal";
import { countOf, quoteDifference, shellLine } from "@arena/support/text";
import { addIsolationFlags, BOT_HELP, gameFlag, type RunFlags, wholeNumber } from "../flags";
import { gameOfReplay } from "../games";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { describeFault, describeTurn } from "../terminal/match";
import { plain, plainLines, print, printJson, style } from "../terminal/print";

interface Flags extends Pick<RunFlags, "isolation" | "memory" | "json"> {
  seat: Seat;
  game?: string;
  debug?: string | true;
}

function describe(result: RerunResult, replay: Replay, seat: Seat, turnName = "turn"): string[] {
  const { turns, difference, fault } = result;
  const recorded = replay.players[seat];
  const lines: string[] = [];
  if (difference) {
    const [then, now] = quoteDifference(difference.recorded, difference.played).map((action) =>
      action === "null" ? "nothing" : plain(action),
    );
    const where = `in seat ${seat}, ${describeTurn(difference.turn, turnName)}`;
    lines.push(style.bold(`It first differs from ${plain(recorded.name)}, ${where}.`));
    lines.push(`  recorded: ${then}`, `  now:      ${now}`);
    if (result.readsClock) lines.push("It reads its clock, so it can differ even though it has not changed.");
  } else
    lines.push(
      `It played as ${plain(recorded.name)} did for ${countOf(Math.min(turns, replay.turns), turnName)}.`,
    );
  if (fault)
    lines.push(
      describeFault("It", fault, turnName),
      style.dim("To step through it in a debugger, add --debug."),
    );
  else if (recorded.fault) {
    lines.push(
      `In the replay it forfeited ${describeTurn(recorded.fault.turn, turnName)} (${recorded.fault.kind}). This time, with no clock, it did not.`,
    );
  }
  return lines;
}

export const command = defineCommand("rerun", {
  summary: "debug a bot on the positions of a replay",
  details:
    "The bot is sent what one seat saw, with no time limit. The command prints the bot's log, and the " +
    "first turn on which it answers differently.",
  examples: ["match.json mine.ts --seat 0", "match.json bot.cpp --seat 1 --debug"],
})
  .argument("<replay>", "a replay file")
  .argument("<bot>", BOT_HELP)
  .requiredOption("--seat <n>", "the seat to take: 0 or 1", wholeNumber(0, 1))
  .option(
    "--debug [dir]",
    "build the bot here for a debugger, and print the command that starts it (default: arena-rerun)",
  )
  .addOption(gameFlag());
addIsolationFlags(command, "process")
  .option("--json", "print the result as JSON")
  .action(async (path: string, bot: string, flags: Flags) => {
    const replay = readReplay(path);
    const { seat, debug, isolation, memory: memoryMb } = flags;
    const options = { game: gameOfReplay(replay, flags.game), replay, bot, seat, signal: interrupted };
    if (debug) {
      if (isolation === "sandbox" || isolation === "wasm")
        command.error(`--debug builds outside the sandbox, so it cannot go with --isolation ${isolation}.`);
      const start = await prepareDebugging({ ...options, folder: debug === true ? "arena-rerun" : debug });
      const line = shellLine(start.words, start.input);
      return flags.json ? printJson(start) : print(`Start the debugger with:\n  ${plain(line)}`);
    }
    const onLog = (text: string): boolean =>
      process.stderr.write(
        plainLines(text.replace(/^@(draw|param) .*\n/gm, "").replace(/^@(turn .*)/gm, "[$1]")),
      );
    const result = await rerunBot({ ...options, isolation, memoryMb, onLog });
    if (result.difference || result.fault) process.exitCode = 1;
    if (flags.json) printJson(result);
    else print(describe(result, replay, seat, (await loadGame(options.game)).rules.turnName).join("\n"));
  });
