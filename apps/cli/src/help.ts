import { capitalise } from "@arena/support/text";
import type { Command } from "commander";

/** What `arena --help` says about a command. */
export interface CommandHelp {
  /** Its line in the list of commands: a short phrase in lower case, which starts with a verb. */
  summary: string;
  /** Whole sentences for the command's own help, where they follow the summary. */
  details?: string;
  /** What follows `arena COMMAND` in each example. */
  examples: readonly string[];
}

/** The last section of a help text. Each line is what follows `arena`. */
export function formatExamples(lines: readonly string[]): string {
  return ["\nExamples:", ...lines.map((line) => `  arena ${line}`.trimEnd())].join("\n");
}

/** Adds a command, with its help laid out like every other's. */
export function addCommand(program: Command, name: string, help: CommandHelp): Command {
  const { summary, details = "", examples } = help;
  return program
    .command(name)
    .summary(summary)
    .description(`${capitalise(summary)}.\n\n${details}`.trimEnd())
    .addHelpText("after", () => formatExamples(examples.map((words) => `${name} ${words}`)));
}
