import { InputError } from "@arena/game";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { adviceFor, adviseUsersOf } from "./advice";
import { command as add } from "./commands/add";
import { command as bots } from "./commands/bots";
import { command as check } from "./commands/check";
import { command as compare } from "./commands/compare";
import { command as env } from "./commands/env";
import { command as importClass } from "./commands/import";
import { command as match } from "./commands/match";
import { command as newBot } from "./commands/new";
import { command as newGame } from "./commands/new-game";
import { command as playground } from "./commands/playground";
import { command as reportSite } from "./commands/report";
import { command as rerun } from "./commands/rerun";
import { command as serve } from "./commands/serve";
import { command as submit } from "./commands/submit";
import { command as test } from "./commands/test";
import { command as tournament } from "./commands/tournament";
import { command as tune } from "./commands/tune";
import { command as verify } from "./commands/verify";
import { command as view } from "./commands/view";
import { command as worker } from "./commands/worker";
import { formatExamples } from "./help";
import { interrupted, listenForInterrupts } from "./interrupt";
import { hidePasswords } from "./queue";
import { notice } from "./terminal/print";

/** The commands, under the headings of `arena --help`. */
const COMMANDS = {
  "For writing a bot:": [newBot, playground, bots, match, view, submit],
  "For improving a bot:": [check, test, rerun, compare, tune, env],
  "For organisers:": [serve, importClass, tournament, reportSite, verify, worker, add],
  "For inventing a game:": [newGame],
};

const EXAMPLES = [
  "new boulders mine.ts",
  "tournament boulders mine.ts random champion",
  "playground",
  "serve boulders",
  "help tournament",
];

function complain(message: string): void {
  notice(`arena: ${hidePasswords(message)}`);
}

function createProgram(): Command {
  const program = new Command("arena")
    .description("Write bots, play them against each other, and run contests.")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .exitOverride()
    .hook("preAction", (_, command) => adviseUsersOf(command.name()))
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "").trimEnd()) })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", () => formatExamples(EXAMPLES));
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const command of commands) {
      command
        .copyInheritedSettings(program)
        .showHelpAfterError(`Usage: arena ${command.name()} ${command.usage()}`);
      program.addCommand(command);
    }
  }
  return program
    .commandsGroup("For more:")
    .helpCommand("help [command]", "show a command's arguments, flags and examples");
}

/** Says what went wrong, and gives the exit status. */
function report(error: unknown): number {
  if (interrupted.aborted) return 130;
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) {
    const advice = adviceFor(error.code);
    complain(advice ? `${error.message}\n${advice}` : error.message);
    return 2;
  }
  if (process.env.ARENA_HANDOUT && Object(error).code === "MODULE_NOT_FOUND") {
    complain(
      "this one-file runner cannot store a tournament. Use match or compare, or install the full arena command.",
    );
    return 2;
  }
  // A failed system call is about this machine: a full disk, a folder that cannot be written.
  if (typeof (error as NodeJS.ErrnoException | undefined)?.syscall === "string") {
    notice(`arena: ${(error as Error).message}`);
    return 2;
  }
  notice(
    `arena: this is a bug in Arena, and no bot's fault. Please report it.\n${Object(error).stack ?? error}`,
  );
  return 1;
}

// `arena ... | head` closes the pipe early, which is no error.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
listenForInterrupts();
createProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = report(error);
  });
