import { basename, dirname, extname, join } from "node:path";
import { InputError } from "@arena/game";
import { createStarter } from "@arena/runner";
import { viewerPage } from "@arena/viewer/node";
import type { Command } from "commander";
import { findGame } from "../games";
import { plain, print, printJson } from "../terminal/print";
import { shellWord } from "../terminal/shell-word";

/** The whole command as one file. In a handout, that is the file that is running. */
const HANDOUT_RUNNER = process.env.ARENA_HANDOUT ?? join(__dirname, "handout.cjs");

function nextSteps(game: string, file: string): string[] {
  const bot = shellWord(file);
  const steps = [
    `arena match ${game} ${bot} random --replay match.json`,
    "arena view match.json",
    `arena tournament ${game} ${bot} random champion`,
  ];
  const ending = extname(file).toLowerCase();
  if (ending === ".py") return steps;
  if (ending !== ".cpp")
    return [
      ...steps,
      dirname(file) === "."
        ? "arena test"
        : `arena test ${shellWord(`${file.slice(0, -ending.length)}.test${extname(file)}`)}`,
    ];
  const byHand = [
    `g++ ${shellWord(basename(file))} grader.cpp -O2 -o bot`,
    "python3 judge.py ./bot random ./replay.json",
  ];
  return [...steps, "", "or, in its folder and with no installation:", ...byHand];
}

export function register(program: Command): void {
  program
    .command("new")
    .description("write a working starter bot, with its kit beside it")
    .argument("<game>", "boulders or toonsplat")
    .argument("<file>", "the bot's file; .ts, .js, .cpp or .py picks the language")
    .option("--json", "print the files written as one JSON value")
    .addHelpText("after", "\nExamples:\n  arena new toonsplat mine.ts\n  arena new boulders handout/bot.cpp")
    .action((word: string, file: string, flags: { json?: boolean }) => {
      const game = findGame(word);
      if (typeof game === "string")
        throw new InputError("there are starter bots only for boulders and toonsplat.");
      const result = createStarter({
        game,
        file,
        handout: { "arena.cjs": HANDOUT_RUNNER, "viewer.html": viewerPage },
      });
      if (flags.json) return printJson(result);
      const [bot, ...others] = new Set(
        result.written.map((path) => plain(path.replace(/(arena-sdk.).*/, "$1"))),
      );
      print(`Wrote ${bot}${others.length > 0 ? `, and beside it ${others.join(", ")}` : ""}.`);
      if (result.kept.length > 0)
        print(`Left as they were, though they differ from this kit's: ${plain(result.kept.join(", "))}.`);
      if (result.kept.some((path) => basename(path) === "tsconfig.json")) {
        print(
          'For an editor to find the SDK, give its compilerOptions: "paths": { "@arena/bot-sdk": ["./arena-sdk/index.d.ts"] }',
        );
      }
      print(
        [
          "",
          "Try it:",
          ...nextSteps(game.name, file).map((line) => (/^(or|$)/.test(line) ? line : `  ${plain(line)}`)),
        ].join("\n"),
      );
    });
}
