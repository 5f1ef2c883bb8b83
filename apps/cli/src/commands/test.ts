import { runUnitTests } from "@arena/runner/internal";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";

export const command = defineCommand("test", {
  summary: "run a TypeScript or JavaScript bot's unit tests",
  details: "Write the tests for node:test.",
  examples: ["", "mine.test.ts"],
})
  .argument("[files...]", "the test files (default: every *.test.ts and *.test.js here)")
  .action(async (files: string[]) => {
    const onOutput = (text: string): boolean => process.stdout.write(text);
    if (!(await runUnitTests({ files, signal: interrupted, onOutput }))) process.exitCode = 1;
  });
