import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { formatCount } from "@arena/game/internal/text";
import {
  type Format,
  inspectGame,
  type ReplayPolicy,
  readTournamentFile,
  runTournament,
  type TournamentOptions,
  type TournamentResult,
} from "@arena/runner";
import type { Command } from "commander";
import { addRunFlags, type RunFlags, readRunFlags, wholeNumber, withoutUndefined } from "../flags";
import { findGameIn } from "../games";
import { addCommand, type CommandHelp } from "../help";
import { formatBracket } from "../terminal/bracket";
import { formatCrossTable } from "../terminal/cross-table";
import { wrap } from "../terminal/fit";
import { showPath } from "../terminal/folders";
import { formatForfeits } from "../terminal/forfeits";
import { notice, plain, print, printJson, style } from "../terminal/print";
import { ProgressBar, StatusLine } from "../terminal/progress";
import { formatHeading, formatStandings } from "../terminal/standings";
import { writeResultsSite } from "./report";

interface Flags extends RunFlags {
  config?: string;
  rounds?: number;
  paired?: boolean;
  format?: Format;
  stages?: number;
  out?: string;
  replays?: ReplayPolicy;
  skipBroken?: boolean;
  again?: string[];
  againForfeits?: boolean;
  againDamaged?: boolean;
}

/** The file's options, if there is a file, under those of the command line. */
export async function readOptions(first: string | undefined, typed: string[], flags: Flags) {
  const isFile = flags.config === undefined && first !== undefined && /\.toml$/i.test(first);
  const path = isFile ? first : flags.config;
  const file = path === undefined ? undefined : await readTournamentFile(path);
  const game = (isFile ? undefined : first) ?? file?.game;
  const entries = typed.length > 0 ? typed : (file?.entries ?? []);
  if (game === undefined || entries.length === 0) {
    const [key, line] =
      game === undefined ? ["game", 'game = "boulders"'] : ["entries", 'entries = ["bots"]'];
    throw new InputError(
      file
        ? `${path}: the key "${key}" is missing or empty. Add a line such as ${line}.`
        : "expected a game and its entries, or a .toml file. For example: arena tournament boulders mine.ts random",
    );
  }

  if (path !== undefined && game !== first) findGameIn(path, game);
  const run = await readRunFlags(game, flags);
  const { rounds, paired, format, stages, replays, skipBroken, again, againForfeits, againDamaged } = flags;
  // Paths on the command line start from here, and those in the file from the file.
  const cwd = typed.length > 0 ? undefined : file?.cwd;
  const source = typeof run.game === "string" && cwd && existsSync(game) ? resolve(game) : run.game;
  const { rules } = await inspectGame(source, cwd);
  const options = {
    ...file,
    ...withoutUndefined({
      ...run,
      rounds,
      paired,
      format,
      replays,
      skipBroken,
      again,
      againForfeits,
      againDamaged,
    }),
    game: source,
    stages: stages ?? (format === undefined || format === file?.format ? file?.stages : undefined),
    settings: { ...file?.settings, ...run.settings },
    entries,
    out: resolve(flags.out ?? file?.out ?? join(file?.cwd ?? "", "arena-results", rules.name)),
    cwd,
  } satisfies TournamentOptions;
  return { options, rules };
}

function formatResult(result: TournamentResult, folder: string, turnName?: string): string {
  const doubtful = result.passedOver.filter(({ mayBeEntry }) => mayBeEntry).map(({ entry }) => plain(entry));
  const skipped = result.skipped.map(({ entry }) => plain(entry));
  const notes = [
    ...result.notes.map(plain),
    ...(skipped.length > 0 ? [`Left out as broken: ${skipped.join(", ")}.`] : []),
    ...(doubtful.length > 0 ? [`Passed over, though they may be entries: ${doubtful.join(", ")}.`] : []),
  ];
  return [
    formatHeading(result),
    formatStandings(result),
    result.bracket ? formatBracket(result.bracket) : result.format !== "gauntlet" && formatCrossTable(result),
    formatForfeits(result.forfeits, turnName, folder),
    notes.map((note) => wrap(`- ${note}`, "  ")).join("\n"),
    `Results: ${style.bold(plain(join(folder, "index.html")))}, with standings.csv and matches.csv`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

async function tournament(first: string | undefined, entries: string[], flags: Flags): Promise<void> {
  const { options, rules } = await readOptions(first, entries, flags);
  const folder = showPath(options.out);
  const status = new StatusLine();
  const bar = new ProgressBar();
  let result: TournamentResult;
  try {
    result = await runTournament({
      ...options,
      onMatch(_, progress) {
        if (progress.done === 1) notice(`Saving results in ${folder}`);
        bar.update(progress);
        status.show(bar.describe);
      },
      async onStored(stored) {
        status.show(() => "Writing the results site");
        await writeResultsSite(folder, stored, { game: rules, signal: options.signal });
      },
    });
  } catch (error) {
    status.clear();
    if (options.signal?.aborted && bar.count.done > 0) {
      const saved = `${formatCount(bar.count.done)} of ${formatCount(bar.count.total)} matches`;
      notice(`Stopped with ${saved} saved in ${folder}. To resume, run the same command again.`);
    }
    throw error;
  }
  status.clear();
  if (flags.json) printJson({ ...result, out: options.out });
  else print(formatResult(result, folder, rules.turnName));
}

const HELP: CommandHelp = {
  summary: "play a tournament, and write its results site",
  details:
    "Matches are saved as they finish. The same command goes on after an interruption. After a bot is " +
    "edited or added, it plays only that bot's matches. To reveal the result to a room, open " +
    "site/show.html in the results folder.",
  examples: [
    "boulders mine.ts random champion",
    "toonsplat entries --isolation sandbox --out results",
    "boulders mine.ts rivals --format gauntlet",
    "contest.toml",
  ],
};

export function register(program: Command): void {
  const command = addCommand(program, "tournament", HELP)
    .argument("[game]", "boulders, toonsplat, a game's module, or a tournament's .toml file")
    .argument("[entries...]", "bots, and folders of bots")
    .option(
      "--rounds <n>",
      "matches for each pairing, seats alternating (default: 10)",
      wholeNumber(1, 1_000_000),
    )
    .option("--paired", "play each deal twice, with the seats swapped; --rounds must be even")
    .option("--format <name>", "round-robin, gauntlet, swiss or knockout (default: round-robin)")
    .option("--stages <n>", "how many times a swiss tournament pairs the bots", wholeNumber(1, 500))
    .option("--out <dir>", "the results folder (default: arena-results/GAME)")
    .option(
      "--replays <which>",
      "all, none, or sample, which keeps each pairing's first match, first losses and forfeits (default: sample)",
    )
    .option("--skip-broken", "leave out entries that cannot be built or loaded")
    .option("--again <names...>", "discard these bots' stored matches, and play them again")
    .option("--again-forfeits", "play every forfeited match again")
    .option("--again-damaged", "play every damaged match again")
    .option("--config <file>", "read entries and options from a TOML file; flags override it");
  addRunFlags(command, { parallel: true }).action(tournament);
}
