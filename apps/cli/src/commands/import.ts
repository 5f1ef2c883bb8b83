import { type ImportOptions, importEntries } from "@arena/runner";
import { adviceFor } from "../advice";
import { findGame, GAME_HELP } from "../games";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { formatImport } from "../terminal/entrants";
import { notice, print, printJson } from "../terminal/print";
import { withStatusLine } from "../terminal/progress";

type Flags = Pick<ImportOptions, "out" | "roster"> & { json?: boolean };

async function importClass(game: string, sources: string[], { out, roster, json }: Flags): Promise<void> {
  const options = { game: findGame(game), sources, out, roster, onNotice: notice, adviceFor };
  const result = await withStatusLine((show) => {
    show(() => "Sorting and building the entries");
    return importEntries({ ...options, signal: interrupted });
  });
  if (json) printJson(result);
  else print(formatImport(result, game));
}

export const command = defineCommand("import", {
  summary: "turn a class's download into one folder for each entrant",
  details: "It reads downloads from Moodle, Canvas, Google Classroom and GitHub Classroom.",
  examples: [
    "boulders submissions.zip --out entries",
    "boulders monday.zip tuesday --roster class.csv --out entries",
  ],
})
  .argument("<game>", GAME_HELP)
  .argument("<sources...>", "the downloads: folders or zips")
  .requiredOption("--out <dir>", "a new or empty folder to write the entries in")
  .option("--roster <file>", "a CSV file of the class, for its names and to list who handed in nothing")
  .option("--json", "print the result as JSON")
  .action(importClass);
