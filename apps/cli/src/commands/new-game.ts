import { createGame } from "@arena/runner/internal";
import { shellWord } from "@arena/support/text";
import { NAMED_GAMES } from "../games";
import { defineCommand } from "../help";
import { plain, print, printJson } from "../terminal/print";
import { printWritten } from "../terminal/written";

export const command = defineCommand("new-game", {
  summary: "write a small whole game to change into your own",
  details: "It comes with its rules page and a test, and needs no installation.",
  examples: ["gem-race", "games/gem-race"],
})
  .argument("<name>", "the game's name, in lower-case letters, digits and hyphens")
  .option("--json", "print the files written as JSON")
  .action((name: string, flags: { json?: boolean }) => {
    const result = createGame({ name, taken: NAMED_GAMES.map((game) => game.name) });
    if (flags.json) return printJson(result);
    printWritten(result);
    const [game, , test] = result.written.map((path) => plain(shellWord(path)));
    const commands = [
      `arena check ${game}`,
      `arena test ${test}`,
      `arena match ${game} greedy random --replay match.json`,
      `arena view match.json --game ${game}`,
      `arena playground ${game}`,
    ];
    print(["", "Try it:", ...commands.map((line) => `  ${line}`)].join("\n"));
  });
