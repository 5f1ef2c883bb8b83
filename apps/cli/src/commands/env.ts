import { relative } from "node:path";
import { isFile } from "@arena/support/files";
import { shellWord } from "@arena/support/text";
import { findGame, GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { refuseInHandout } from "../one-file";
import { plain, print, printJson } from "../terminal/print";

export const command = defineCommand("env", {
  summary: "write a reinforcement-learning environment for Python",
  details: "It comes with an example that trains a bot.",
  examples: ["boulders --out learn", "my-game.ts --out learn"],
})
  .argument("<game>", `the game that the example learns: ${GAME_HELP}`)
  .requiredOption("--out <dir>", "where to write the module arena_env and the example")
  .option("--json", "print the files written as JSON")
  .action(async (word: string, { out, json }: { out: string; json?: boolean }) => {
    refuseInHandout("the environments for learning");
    const source = findGame(word);
    const game = typeof source === "string" ? source : source.name;
    const { writeEnvironment } = await import("@arena/learning");
    const result = await writeEnvironment({ game, out });
    if (json) return printJson(result);
    print(`Wrote ${plain(result.written.join(", "))}.`);
    if (result.kept.length > 0)
      print(`Left as they were, though they differ from this example's: ${plain(result.kept.join(", "))}.`);
    const fromOut = typeof source === "string" && isFile(source) ? relative(out, source) : game;
    const steps = [
      `cd ${plain(shellWord(out))}`,
      "python3 -m pip install gymnasium numpy",
      "python3 train.py",
      `arena tournament ${plain(shellWord(fromOut))} trained random --rounds 100`,
    ];
    print(`\nTry it:\n  ${steps.join("\n  ")}`);
  });
