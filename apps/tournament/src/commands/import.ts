import { importEntries } from "@arena/runner";
import type { Command } from "commander";
import { adviceFor } from "../advice";
import { findGame, GAME_HELP } from "../games";
import { interrupted } from "../interrupt";
import { formatImport } from "../terminal/entrants";
import { notice, print, printJson } from "../terminal/print";
import { StatusLine } from "../terminal/progress";

interface Flags {
  out: string;
  roster?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  arena import boulders submissions.zip --out entries
  arena import toonsplat monday.zip tuesday --roster class.csv --out entries

It reads downloads from Moodle, Canvas, Google Classroom and GitHub Classroom.`;

async function importClass(game: string, sources: string[], { out, roster, json }: Flags): Promise<void> {
  const status = new StatusLine();
  status.show(() => "Sorting and building the entries");
  const options = {
    game: findGame(game),
    sources,
    out,
    roster,
    signal: interrupted,
    onNotice: notice,
    adviceFor,
  };
  const result = await importEntries(options).finally(() => status.clear());
  if (json) printJson(result);
  else print(formatImport(result, game));
}

export function register(program: Command): void {
  program
    .command("import")
    .description("Turn a class's download into one clean folder for each entrant")
    .argument("<game>", GAME_HELP)
    .argument("<sources...>", "the downloads: folders or zips")
    .requiredOption("--out <dir>", "a new or empty folder to write the entries in")
    .option("--roster <file>", "a CSV file of the class, for its names and to list who handed in nothing")
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .action(importClass);
}
