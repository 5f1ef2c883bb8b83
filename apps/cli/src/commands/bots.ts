import { loadGame } from "@arena/runner/internal";
import type { Command } from "commander";
import { findGame, GAME_HELP, NAMED_GAMES } from "../games";
import { addCommand, type CommandHelp } from "../help";
import { plain, print, printJson } from "../terminal/print";
import { formatTable } from "../terminal/table";

const HELP: CommandHelp = {
  summary: "list the house bots, which come with each game",
  examples: ["", "boulders --json"],
};

export function register(program: Command): void {
  addCommand(program, "bots", HELP)
    .argument("[game]", GAME_HELP)
    .option("--json", "print the list as JSON")
    .action(async (word: string | undefined, flags: { json?: boolean }) => {
      const games = await Promise.all(
        (word === undefined ? NAMED_GAMES : [findGame(word)]).map((game) => loadGame(game)),
      );
      const bots = games.flatMap(({ rules, houseBots }) =>
        [...houseBots].map(([name, { description }]) => ({ game: rules.name, name, description })),
      );
      if (flags.json) return printJson(bots);
      const rows = bots.map((bot) => [bot.game, bot.name, bot.description].map(plain));
      print(formatTable([["Game", "Bot", "What it does"], ...rows], []));
    });
}
