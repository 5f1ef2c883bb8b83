import { loadGame } from "@arena/runner/internal";
import { findGame, GAME_HELP, NAMED_GAMES } from "../games";
import { defineCommand } from "../help";
import { formatTable } from "../terminal/layout";
import { plain, print, printJson } from "../terminal/print";

export const command = defineCommand("bots", {
  summary: "list the house bots, which come with each game",
  examples: ["", "boulders --json"],
})
  .argument("[game]", GAME_HELP)
  .option("--json", "print the list as JSON")
  .action(async (word: string | undefined, flags: { json?: boolean }) => {
    const sources = word === undefined ? NAMED_GAMES : [findGame(word)];
    const games = await Promise.all(sources.map((game) => loadGame(game)));
    const bots = games.flatMap(({ rules, houseBots }) =>
      [...houseBots].map(([name, { description }]) => ({ game: rules.name, name, description })),
    );
    if (flags.json) return printJson(bots);
    const rows = bots.map((bot) => [bot.game, bot.name, bot.description].map(plain));
    print(formatTable([["Game", "Bot", "What it does"], ...rows], []));
  });
