import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@arena/game";
import { loadSqlite, lock } from "@arena/support/sqlite";
import { quote } from "@arena/support/text";
import type { MatchOutcome } from "../match";
import { canBePlayedAgain, type DamagedRow, findDamage, refuseDamage } from "./damage";
import { explainStorage, guarded } from "./errors";
import { hasDatabaseFile, refuseLostDatabase, refuseStrangersFiles } from "./folder";
import {
  findDamagedReplay,
  removeReplay,
  removeUnfinishedReplays,
  replayFile,
  saveReplay,
  withoutReplay,
  withReplayIfThere,
} from "./replays";
import { ResultTables, type Row, type Selection } from "./tables";

/** A commit for each match would cost more than a quick match does. This is the most that `kill -9` can lose. */
const COMMIT_AFTER_MS = 100;
const COMMIT_AFTER_ROWS = 500;

function isSameMatch(one: MatchOutcome, other: MatchOutcome): boolean {
  const print = ({ traces, scores, winner, turns }: MatchOutcome) =>
    JSON.stringify([traces, scores, winner, turns]);
  return print(one) === print(other);
}

/** Checks a database, and only then changes it. @returns The damaged rows that it dropped. */
async function prepare(tables: ResultTables, folder: string, game: string, dropDamaged: boolean) {
  const damage = await findDamage(tables);
  refuseDamage(folder, dropDamaged ? damage.filter((row) => !canBePlayedAgain(row)) : damage);
  tables.checkIntegrity();
  const holds = tables.version() > 0 ? tables.fact<string>("game") : undefined;
  if (holds === undefined) refuseLostDatabase(folder);
  else if (holds !== game) {
    throw new InputError(
      `${folder} holds results of the game ${quote(holds)}, not ${quote(game)}.`,
      "folder-taken",
    );
  }
  tables.prepareToWrite(damage);
  if (holds === undefined) tables.setFact("game", game);
  return damage;
}

/** A results folder, held by one run. */
export class ResultsStore {
  /** How many matches, played again only for their replays, went differently. */
  unrepeatable = 0;
  /** The files that {@link find} has found damaged, by their matches' keys. */
  readonly damagedReplays = new Map<string, string>();
  #wasEmpty: boolean;
  #pending: Row[] = [];
  #timer: NodeJS.Timeout | undefined;
  #failedLate = false;

  private constructor(
    readonly folder: string,
    private readonly tables: ResultTables,
    private readonly unlock: () => void,
    /** The damaged rows that were discarded on opening. */
    readonly dropped: readonly DamagedRow[],
  ) {
    this.#wasEmpty = !tables.hasMatches();
  }

  /**
   * Throws an `InputError`, having overwritten nothing, for a folder that is in use, is damaged or holds something else.
   *
   * @param dropDamaged - Discards damaged rows that playing will bring back, in place of refusing them.
   */
  static async open(folder: string, game: string, dropDamaged = false): Promise<ResultsStore> {
    const sqlite = await loadSqlite();
    const unlock = guarded(folder, () => {
      refuseStrangersFiles(folder);
      if (!hasDatabaseFile(folder)) refuseLostDatabase(folder);
      mkdirSync(folder, { recursive: true });
      return lock(sqlite, join(folder, "results.lock"));
    });
    let tables: ResultTables | undefined;
    try {
      tables = new ResultTables(sqlite, folder);
      const dropped = await prepare(tables, folder, game, dropDamaged);
      removeUnfinishedReplays(folder);
      return new ResultsStore(folder, tables, unlock, dropped);
    } catch (error) {
      try {
        tables?.close();
      } finally {
        unlock();
      }
      throw explainStorage(error, folder);
    }
  }

  fact<T>(name: string): T | undefined {
    return guarded(this.folder, () => this.tables.fact<T>(name));
  }

  /** Saves a value, after all the matches that it may speak of. */
  setFact(name: string, value: unknown): void {
    this.commit();
    guarded(this.folder, () => this.tables.setFact(name, value));
  }

  removeFact(name: string): void {
    guarded(this.folder, () => this.tables.removeFact(name));
  }

  /** A match that an earlier run stored. If its replay is damaged it has none, and is in {@link damagedReplays}. */
  find(key: string): MatchOutcome | undefined {
    const outcome = this.#wasEmpty ? undefined : this.read(key);
    const file = outcome && findDamagedReplay(this.folder, outcome);
    if (!file) return outcome;
    this.damagedReplays.set(key, file);
    return withoutReplay(outcome);
  }

  /** Lets {@link find} see what this run has played, too. */
  revisit(): void {
    this.commit();
    this.#wasEmpty = false;
  }

  /** Any committed match. */
  read(key: string): MatchOutcome | undefined {
    const outcome = guarded(this.folder, () => this.tables.find(key));
    return outcome && withReplayIfThere(this.folder, outcome);
  }

  /**
   * Removes matches whose results no longer stand, with their replays and the finished tournament that counted them.
   *
   * @returns How many there were.
   */
  discard(selection: Selection): number {
    return guarded(this.folder, () => {
      const matches = this.tables.select(selection);
      for (const { replay } of matches) removeReplay(this.folder, replay);
      if (matches.length > 0) this.tables.remove(matches.map(({ key }) => key));
      return matches.length;
    });
  }

  /**
   * Saves a match, its replay first, so that no row names a missing file. If the match was `stored` already and
   * only its replay was wanted, the stored result stands: nobody gets a second try at a timeout that way.
   */
  keep({ key, match, outcome }: Row, replayText: string | null, stored?: MatchOutcome): MatchOutcome {
    if (stored && !isSameMatch(stored, outcome)) {
      this.unrepeatable++;
      guarded(this.folder, () => removeReplay(this.folder, this.damagedReplays.get(key) ?? null));
      return stored;
    }
    const replay =
      replayText && guarded(this.folder, () => saveReplay(this.folder, replayFile(match, key), replayText));
    const kept = { ...(stored ?? outcome), ...(replay || { replay: null }) };
    this.#pending.push({ key, match, outcome: kept });
    if (this.#failedLate || this.#pending.length >= COMMIT_AFTER_ROWS) this.commit();
    else this.#timer ??= setTimeout(() => this.#commitLate(), COMMIT_AFTER_MS);
    return kept;
  }

  #commitLate(): void {
    try {
      this.commit();
    } catch {
      // A timer has nobody to tell. The rows are still pending, and the next match tries again and throws.
      this.#failedLate = true;
    }
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#pending.length > 0) guarded(this.folder, () => this.tables.insert(this.#pending));
    this.#pending = [];
    this.#failedLate = false;
  }

  /** Saves what is pending and gives up the folder. */
  close(): void {
    try {
      this.commit();
    } finally {
      try {
        this.tables.settle();
        guarded(this.folder, () => this.tables.close());
      } finally {
        this.unlock();
      }
    }
  }
}
