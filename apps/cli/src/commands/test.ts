import { runUnitTests } from "@arena/runner/internal";
import type { Command } from "commander";
import { addCommand, type CommandHelp } from "../help";
import { interrupted } from "../interrupt";

const HELP: CommandHelp = {
  summary: "run a TypeScript or JavaScript bot's unit tests",
  details: "Write the tests for node:test.",
  examples: ["", "mine.test.ts"],
};

export function register(program: Command): void {
  addCommand(program, "test", HELP)
    .argument("[files...]", "the test files (default: every *.test.ts and *.test.js here)")
    .action(async (files: string[]) => {
      const onOutput = (text: string): boolean => process.stdout.write(text);
      if (!(await runUnitTests({ files, signal: interrupted, onOutput }))) process.exitCode = 1;
    });
}
