import { capitalise } from "@arena/support/text";
import { Command } from "commander";

/** What `arena --help` says about a command. */
interface CommandHelp {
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

/** A command, with its help laid out like every other's. */
export function defineCommand(name: string, { summary, details = "", examples }: CommandHelp): Command {
  return new Command(name)
    .summary(summary)
    .description(`${capitalise(summary)}.\n\n${details}`.trimEnd())
    .addHelpText("after", () => formatExamples(examples.map((words) => `${name} ${words}`)));
}
