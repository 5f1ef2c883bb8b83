import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import type { MatchRecord, TournamentResult } from "@arena/game/internal/results";
import { replaceFileAsync } from "@arena/support/files";
import { loadSqlite } from "@arena/support/sqlite";
import { matchesCsv, standingsCsv } from "./csv";
import { type MatchOutcome, matchKey } from "./match";
import { matchesOf, type TournamentPlan, toRecord } from "./plan";
import { upgradeResult } from "./standings";
import { findDamage, refuseDamage } from "./store/damage";
import { cannotWrite, codeOf, damaged, explainStorage, guarded } from "./store/errors";
import { hasDatabaseFile, refuseLostDatabase, refuseStrangersFiles } from "./store/folder";
import { describeDamagedReplays, findDamagedReplay, withoutReplay, withReplayIfThere } from "./store/replays";
import type { ResultsStore } from "./store/store";
import { DATABASE_FILE, DISCARDS_FACT, RESULT_FACT, ResultTables } from "./store/tables";

/** The last tournament that finished in a results folder. */
export interface StoredResults {
  /** How it ended. */
  result: TournamentResult;
  /** Its matches in schedule order, read from disk anew by each loop. Those of since edited bots are left out. */
  matches: Iterable<MatchRecord>;
  /** Reads the file that a match's `replay` names. Give its content to `parseReplay`. */
  readReplay(path: string): Uint8Array;
}

function storedIn(
  folder: string,
  result: TournamentResult,
  read: () => Iterator<MatchRecord>,
): StoredResults {
  const readReplay = (path: string) => readFileSync(resolve(folder, path));
  return { result, matches: { [Symbol.iterator]: read }, readReplay };
}

const CHUNK_LENGTH = 1 << 17;

interface TournamentFact {
  plan: TournamentPlan;
  result: TournamentResult;
}

function* recordsOf(folder: string, plan: TournamentPlan, find: (key: string) => MatchOutcome | undefined) {
  for (const stage of plan.stages) {
    for (const match of matchesOf(plan, stage, "none")) {
      const key = matchKey(plan.conditions, match);
      const outcome = find(key);
      if (!outcome) throw damaged(folder, "a match of its tournament is missing");
      yield toRecord(key, match, outcome);
    }
  }
}

/** Joins lines, since a write for each would be slow. Between writes, Ctrl-C is heard. */
function* inChunks(lines: Iterable<string>, signal: AbortSignal | undefined): Generator<string> {
  let chunk = "";
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    signal?.throwIfAborted();
  }
  yield chunk;
}

async function writeTables(folder: string, { result, matches }: StoredResults, signal?: AbortSignal) {
  const tables = {
    "standings.csv": standingsCsv(result.standings),
    "matches.csv": matchesCsv(matches, result.scoreless),
  };
  for (const [name, lines] of Object.entries(tables)) {
    const path = join(folder, name);
    try {
      await replaceFileAsync(path, (draft) => writeFile(draft, inChunks(lines, signal)));
    } catch (error) {
      // On Windows, a spreadsheet locks the file that it shows.
      if (!/^(EBUSY|EPERM)$/.test(codeOf(error))) throw explainStorage(error, folder);
      throw cannotWrite(`cannot replace ${path}. If a spreadsheet has it open, close it and run this again.`);
    }
  }
}

/**
 * Writes `standings.csv` and `matches.csv`, which open correctly in a spreadsheet, into a folder. A tournament
 * with `out` does this itself.
 *
 * @throws An `InputError` if the folder cannot be written, or has files of those names that Arena did not write.
 */
export async function writeCsv(folder: string, results: StoredResults, signal?: AbortSignal): Promise<void> {
  guarded(folder, () => {
    refuseStrangersFiles(folder, ["standings.csv", "matches.csv"]);
    mkdirSync(folder, { recursive: true });
  });
  await writeTables(folder, results, signal);
}

export async function saveResults(store: ResultsStore, tournament: TournamentFact, signal?: AbortSignal) {
  const { plan, result } = tournament;
  store.setFact(RESULT_FACT, tournament);
  const read = () => recordsOf(store.folder, plan, (key) => store.read(key));
  const results = storedIn(store.folder, result, read);
  await writeTables(store.folder, results, signal);
  return results;
}

async function readFacts(folder: string, open: () => ResultTables) {
  if (!guarded(folder, () => hasDatabaseFile(folder))) guarded(folder, () => refuseLostDatabase(folder));
  const tables = open();
  try {
    if (tables.version() === 0) return {};
    refuseDamage(folder, await findDamage(tables));
    tables.checkIntegrity();
    const stored = tables.fact<TournamentFact>(RESULT_FACT);
    if (stored) {
      const matches = recordsOf(folder, stored.plan, (key) => tables.find(key));
      stored.result = upgradeResult(stored.result, stored.plan, matches);
    }
    return { discards: tables.fact<number>(DISCARDS_FACT), stored };
  } catch (error) {
    throw explainStorage(error, folder);
  } finally {
    tables.close();
  }
}

/**
 * Reads the last tournament that finished in a folder. The folder may be read-only, or in use by another run.
 *
 * @param options - `onNotice` hears of damaged replays, after a loop over the matches. Their matches have no `replay`.
 * @throws An `InputError` if there is none, or the database is damaged or from a newer Arena.
 * @example
 * ```ts
 * import { readResults } from "@arena/runner";
 *
 * const { result, matches } = await readResults("arena-results/boulders");
 * for (const { names, winner } of matches) console.log(result.game, names, winner);
 * ```
 */
export async function readResults(
  folder: string,
  options: { onNotice?(message: string): void } = {},
): Promise<StoredResults> {
  const root = resolve(folder);
  if (!existsSync(join(root, DATABASE_FILE))) {
    throw new InputError(
      `there are no results in ${folder}: expected a tournament's folder, with ${DATABASE_FILE} in it.`,
      "no-results",
    );
  }
  const sqlite = await loadSqlite();
  const open = () => guarded(folder, () => ResultTables.openReadOnly(sqlite, root));
  const { stored, discards } = await readFacts(folder, open);
  if (!stored) {
    throw new InputError(
      `no tournament has finished in ${folder}. If one was stopped, run its command again.`,
      "no-results",
    );
  }
  const { plan, result } = stored;
  const named = new Set<string>();
  function* read(): Generator<MatchRecord> {
    const tables = open();
    const damagedReplays: string[] = [];
    const refuseIfChanged = (): void => {
      if (guarded(folder, () => tables.fact(DISCARDS_FACT)) === discards) return;
      throw new InputError(
        `another run has begun to play matches in ${folder} again. Wait for it to end.`,
        "no-results",
      );
    };
    const find = (key: string): MatchOutcome | undefined => {
      const row = guarded(folder, () => tables.find(key));
      if (!row) refuseIfChanged();
      const outcome = row && withReplayIfThere(root, row);
      const file = outcome && findDamagedReplay(root, outcome);
      if (!file) return outcome;
      if (!named.has(file)) damagedReplays.push(file);
      return withoutReplay(outcome);
    };
    try {
      yield* recordsOf(folder, plan, find);
      refuseIfChanged();
    } finally {
      tables.close();
    }
    if (damagedReplays.length === 0) return;
    for (const file of damagedReplays) named.add(file);
    const advice = "Such a replay is left out until the tournament is run again.";
    options.onNotice?.(`${describeDamagedReplays(damagedReplays)} ${advice}`);
  }
  return storedIn(root, result, read);
}
