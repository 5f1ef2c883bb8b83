import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { readResults, type StoredResults } from "@arena/runner";
import { loadGame, withSiteLock, writeCsv } from "@arena/runner/internal";
import { formatCount, quote } from "@arena/support/text";
import { Option } from "commander";
import { gameFlag } from "../flags";
import { findGame } from "../games";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { writeResultsSite } from "../results-site";
import { notice, plain, print, printJson } from "../terminal/print";

interface Flags {
  out?: string;
  logs: boolean;
  feedback?: string;
  game?: string;
  json?: boolean;
}

/** How long to wait for another command that is writing the same site. */
const SITE_WAIT_MS = 5000;

/** A copy has the site's own replays, but not the files that `matches.csv` would point to. */
function* withoutReplays({ matches }: StoredResults) {
  for (const match of matches) yield { ...match, replay: null };
}

async function readWithRules(folder: string, flags: Flags) {
  const stored = await readResults(folder, { onNotice: notice });
  const game = flags.game === undefined ? undefined : (await loadGame(findGame(flags.game))).rules;
  if (game && game.name !== stored.result.game) {
    throw new InputError(
      `${folder} holds results of ${quote(stored.result.game)}, but --game is ${quote(game.name)}.`,
    );
  }
  return { stored, game };
}

/** @returns The path of the site's first page. */
async function writeReport(folder: string, isCopy: boolean, flags: Flags): Promise<string> {
  const { stored, game } = await readWithRules(folder, flags);
  const { out = folder, logs } = flags;
  if (isCopy && existsSync(join(out, "results.db"))) {
    throw new InputError(`${out} holds results of its own. Choose another folder with --out.`);
  }
  const index = await writeResultsSite(folder, stored, { out, logs, game, signal: interrupted });
  await writeCsv(out, isCopy ? { ...stored, matches: withoutReplays(stored) } : stored, interrupted);
  return index;
}

async function reportFeedback(folder: string, out: string, flags: Flags): Promise<void> {
  const { stored, game } = await readWithRules(folder, flags);
  const { writeFeedback } = await import("@arena/viewer/node");
  const pages = await writeFeedback(out, { ...stored, game, signal: interrupted });
  if (flags.json)
    return printJson({ pages: pages.map(({ name, index }) => ({ name, index: resolve(index) })) });
  print(`Wrote ${formatCount(pages.length)} private pages, as ${plain(join(out, "NAME", "index.html"))}.`);
  print("Give each entrant their own folder, and do not publish the rest.");
}

async function report(folder: string, flags: Flags): Promise<void> {
  if (flags.feedback !== undefined) return reportFeedback(folder, flags.feedback, flags);
  const isCopy = resolve(flags.out ?? folder) !== resolve(folder);
  const write = () => writeReport(folder, isCopy, flags);
  // The results are read under the lock too, or older ones could replace those of a tournament that has just ended.
  const needsLock = !isCopy && existsSync(join(folder, "results.db"));
  const index = await (needsLock
    ? withSiteLock(folder, { waitMs: SITE_WAIT_MS, signal: interrupted }, write)
    : write());
  if (!flags.logs && !isCopy) {
    notice(
      "The site has no logs now, but results.db and replays/ still do. For a folder that is safe to publish, add --out.",
    );
  }
  if (flags.json) printJson({ index: resolve(index) });
  else print(`Wrote ${plain(index)}`);
}

export const command = defineCommand("report", {
  summary: "publish a tournament's results, or write private feedback",
  details: "Without --out or --feedback, it writes the site again in the results folder.",
  examples: [
    "arena-results/boulders",
    "arena-results/boulders --no-logs --out public",
    "arena-results/boulders --feedback private",
    "results --game ./my-game.ts",
  ],
})
  .argument("<dir>", "the tournament's results folder")
  .option("--out <dir>", "write the site and the CSV files here, without the database")
  .option("--no-logs", "leave out the bots' logs and drawings")
  .addOption(
    new Option(
      "--feedback <dir>",
      "write a private page for each entrant here, in place of the site",
    ).conflicts(["out", "logs"]),
  )
  .addOption(gameFlag())
  .option("--json", "print the result as JSON")
  .action(report);
