import { statSync } from "node:fs";
import { InputError, verifyReplay } from "@arena/game";
import { readReplay } from "@arena/runner";
import { inspectGame } from "@arena/runner/internal";
import type { Command } from "commander";
import { gameOfReplay } from "../games";
import { addCommand, type CommandHelp } from "../help";
import { formatMatch, resultOf } from "../terminal/match";
import { plain, print, printJson, style } from "../terminal/print";
import { verifyFolder } from "./verify-folder";

const HELP: CommandHelp = {
  summary: "check that a replay's result follows from its moves",
  examples: ["match.json", "finals/results", "match.json --game ./my-game.ts"],
};

export function register(program: Command): void {
  addCommand(program, "verify", HELP)
    .argument("<replay>", "a replay file, or a results folder for all of its replays")
    .option("--game <module>", "the game's module, if it is not built in")
    .option("--json", "print the verdict as JSON")
    .action(async (path: string, flags: { game?: string; json?: boolean }) => {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return verifyFolder(path, flags);
      const replay = readReplay(path);
      const { rules } = await inspectGame(gameOfReplay(replay, flags.game));
      if (rules.name !== replay.game)
        throw new InputError(`${path} is a match of ${replay.game}, not of ${rules.name}.`);
      const problems = verifyReplay(rules, replay);
      if (problems.length > 0) process.exitCode = 1;
      if (flags.json) printJson({ ok: problems.length === 0, problems, ...resultOf(replay) });
      else if (problems.length > 0) {
        print(
          [
            style.red(`${plain(path)} does not verify:`),
            ...problems.map((problem) => `  ${plain(problem)}`),
          ].join("\n"),
        );
      } else
        print(
          `${style.green(`${plain(path)} verifies:`)} its actions give its result.\n\n${formatMatch(replay, rules)}`,
        );
    });
}
