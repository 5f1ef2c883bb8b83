// What `arena tournament` plays, and so also what `arena check` checks.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { type RunOptions, readTournamentFile, type TournamentOptions } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { type RunFlags, readRunFlags } from "./flags";
import { findGameIn } from "./games";

/** Most flags have the names of their options. Those that were not typed are absent. */
export interface TournamentFlags extends RunFlags, Omit<Partial<TournamentOptions>, keyof RunOptions> {
  config?: string;
}

function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** The file's options, if there is a file, under those of the command line. */
export async function readTournamentOptions(
  first: string | undefined,
  typed: string[],
  flags: TournamentFlags,
) {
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
  const { format, stages } = flags;
  // Paths on the command line start from here, and those in the file from the file.
  const cwd = typed.length > 0 ? undefined : file?.cwd;
  const source = typeof run.game === "string" && cwd && existsSync(game) ? resolve(game) : run.game;
  const { rules } = await loadGame(source, cwd);
  const options = {
    ...file,
    ...flags,
    ...withoutUndefined(run),
    game: source,
    stages: stages ?? (format === undefined || format === file?.format ? file?.stages : undefined),
    settings: { ...file?.settings, ...run.settings },
    entries,
    out: resolve(flags.out ?? file?.out ?? join(file?.cwd ?? "", "arena-results", rules.name)),
    cwd,
  } satisfies TournamentOptions;
  return { options, rules };
}
