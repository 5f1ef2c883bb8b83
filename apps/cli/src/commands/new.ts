import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { createStarter, type GameSource, type StarterResult } from "@arena/runner";
import { isKitFile, loadGame } from "@arena/runner/internal";
import { shellWord } from "@arena/support/text";
import { findGame, GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { handoutFiles } from "../one-file";
import { plain, print, printJson } from "../terminal/print";
import { printWritten } from "../terminal/written";

function firstMatches(game: GameSource, houseBots: string[], file: string): string[] {
  const builtIn = typeof game !== "string";
  const [name, bot] = [builtIn ? game.name : game, file].map(shellWord);
  const rivals =
    builtIn && houseBots.includes("champion") ? ["random", "champion"] : houseBots.slice(0, 2).map(shellWord);
  return [
    `arena match ${name} ${bot} ${rivals[0] ?? bot} --replay match.json`,
    `arena view match.json${builtIn ? "" : ` --game ${name}`}`,
    ...(rivals.length > 0 ? [`arena tournament ${name} ${bot} ${rivals.join(" ")}`] : []),
  ];
}

function indented(commands: readonly string[]): string[] {
  return commands.map((line) => `  ${plain(line)}`);
}

/** Lines that say what else the files that were written allow. */
function furtherSteps(file: string, { written, kept }: StarterResult): string[] {
  const test = [...written, ...kept].find((path) => /\.test\.\w+$/.test(path));
  if (test) return indented([dirname(file) === "." ? "arena test" : `arena test ${shellWord(test)}`]);
  if (extname(file).toLowerCase() !== ".cpp" || !existsSync(join(dirname(file), "judge.py"))) return [];
  const byHand = [
    `g++ ${shellWord(basename(file))} grader.cpp -O2 -o bot`,
    "python3 judge.py ./bot random ./replay.json",
  ];
  return ["", "or, in its folder and with no installation:", ...indented(byHand)];
}

export const command = defineCommand("new", {
  summary: "write a working starter bot, with its kit beside it",
  examples: ["boulders mine.ts", "boulders handout/bot.cpp"],
})
  .argument("<game>", GAME_HELP)
  .argument("<file>", "the bot's file; .ts, .js, .cpp, .py, .java or .rs picks the language")
  .option("--json", "print the files written as JSON")
  .action(async (word: string, file: string, flags: { json?: boolean }) => {
    const source = findGame(word);
    const { package: game, houseBots } = await loadGame(source);
    const builtIn = typeof source !== "string";
    // The one-file runner knows only the built-in games.
    const handout = builtIn ? await handoutFiles() : undefined;
    const result = createStarter({ game, file, handout });
    if (flags.json) return printJson(result);
    printWritten(result);
    const stale = result.kept.filter((path) => isKitFile(game, basename(path)));
    if (stale.length > 0)
      print(
        `To bring the kit up to date, delete ${plain(stale.join(", "))} and run arena new again, with a new name for the bot.`,
      );
    const matches = indented(firstMatches(source, [...houseBots.keys()], file));
    print(["", "Try it:", ...matches, ...furtherSteps(file, result)].join("\n"));
  });
