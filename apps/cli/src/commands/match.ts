import { runMatch } from "@arena/runner";
import { loadGame, writeReplay } from "@arena/runner/internal";
import { shellLine } from "@arena/support/text";
import { addRunFlags, BOT_HELP, jobsFlag, type RunFlags, readRunFlags, requireReplaceable } from "../flags";
import { GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { formatMatch, resultOf } from "../terminal/match";
import { plain, plainLines, print, printJson, style } from "../terminal/print";

interface Flags extends RunFlags {
  replay?: string;
  log?: boolean;
}

/** A handout has no `arena` on the PATH. */
const COMMAND = process.env.ARENA_HANDOUT ? "node arena.cjs" : "arena";

export const command = defineCommand("match", {
  summary: "play one match between two bots",
  examples: [
    "boulders mine.ts champion --replay match.json",
    "boulders old=v1/bot.py new=v2/bot.py --seed 7",
    'boulders "cmd:java Bot" random --log',
    "boulders mine.ts random --set games=100,practice=true",
  ],
})
  .argument("<game>", GAME_HELP)
  .argument("<first>", `the bot in seat 0: ${BOT_HELP}`)
  .argument("<second>", "the bot in seat 1")
  .option("--replay <file>", "save the match, for arena view, verify and rerun")
  .option("--log", "print what both bots logged");
addRunFlags(command)
  // Scripts pass the same flags to every command. One match has no use for this one.
  .addOption(jobsFlag().hideHelp())
  .action(async (game: string, first: string, second: string, flags: Flags) => {
    requireReplaceable("--replay", flags.replay, ".json");
    const options = await readRunFlags(game, flags);
    const replay = await runMatch({ ...options, bots: [first, second] });
    if (flags.json) printJson(resultOf(replay));
    else {
      const { rules } = await loadGame(options.game);
      const entries = replay.players.flatMap(({ name, log }) => log.map((entry) => ({ name, ...entry })));
      for (const { name, turn, text } of flags.log ? entries.sort((a, b) => a.turn - b.turn) : []) {
        print(`${style.dim(`[${turn < 0 ? "start" : turn}] ${plain(name)}:`)} ${plainLines(text, "    ")}`);
      }
      print(formatMatch(replay, rules));
      if (entries.length > 0 && !flags.log) print(style.dim("To see what the bots logged, add --log."));
    }
    // After the result, so that a file that cannot be written loses neither it nor the seed.
    if (flags.replay === undefined) return;
    writeReplay(flags.replay, replay);
    if (flags.json) return;
    const gameWords = typeof options.game === "string" ? ["--game", game] : [];
    const type = (...words: string[]): string => plain(`${COMMAND} ${shellLine([...words, ...gameWords])}`);
    print(`Watch it with: ${type("view", flags.replay)}`);
    for (const [seat, bot] of [first, second].entries()) {
      const { fault } = replay.players[seat];
      if (!fault || fault.kind === "illegal") continue;
      print(`Debug it with: ${type("rerun", flags.replay, bot, "--seat", String(seat), "--debug")}`);
      if (fault.kind === "timeout")
        print("To find an endless loop, let it run in the debugger, and then interrupt it.");
    }
  });
