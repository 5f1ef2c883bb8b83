import { runUnitTests } from "@arena/runner";
import type { Command } from "commander";
import { GAMES } from "../games";
import { interrupted } from "../interrupt";

export function register(program: Command): void {
  program
    .command("test")
    .description("run a TypeScript or JavaScript bot's unit tests, written for node:test")
    .argument("[files...]", "the test files (default: every *.test.ts and *.test.js here)")
    .addHelpText("after", "\nExamples:\n  arena test\n  arena test mine.test.ts")
    .action(async (files: string[]) => {
      const onOutput = (text: string): boolean => process.stdout.write(text);
      if (!(await runUnitTests({ files, sdk: GAMES[0].sdk, signal: interrupted, onOutput })))
        process.exitCode = 1;
    });
}
