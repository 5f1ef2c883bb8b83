import { inspectGame } from "@arena/runner";
import type { Command } from "commander";
import { findGame, GAME_HELP, GAMES } from "../games";
import { plain, print, printJson } from "../terminal/print";
import { formatTable } from "../terminal/table";

export function register(program: Command): void {
  program
    .command("bots")
    .description("list the house bots")
    .argument("[game]", GAME_HELP)
    .option("--json", "print the list as one JSON value")
    .addHelpText("after", "\nExamples:\n  arena bots\n  arena bots toonsplat --json")
    .action(async (word: string | undefined, flags: { json?: boolean }) => {
      const games = await Promise.all(
        (word === undefined ? GAMES : [findGame(word)]).map((game) => inspectGame(game)),
      );
      const bots = games.flatMap(({ rules, houseBots }) =>
        Object.entries(houseBots).map(([name, description]) => ({ game: rules.name, name, description })),
      );
      if (flags.json) return printJson(bots);
      const rows = bots.map((bot) => [bot.game, bot.name, bot.description].map(plain));
      print(formatTable([["Game", "Bot", "What it does"], ...rows], []));
    });
}
