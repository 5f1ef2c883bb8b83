import type { Database } from "@arena/support/sqlite";
import { seasonOf } from "../core/season";
import { randomKey } from "../core/secrets";
import type { State } from "../core/state";
import { type DraftKey, DraftStore } from "../drafts/queries";
import { connectDatabase, Fact } from "../storage/database";
import type { UploadedVersion } from "../versions/queries";
import { PRESENT_TABLES, SEASON_TABLES } from "./tables";

/** All that a new season starts from. */
export interface NextSeason {
  state: State;
  /** They are checked again, and then play. */
  versions: readonly UploadedVersion[];
  /** For another game, its starters by language. */
  starters?: Readonly<Record<string, string>>;
}

/** The database's part in a change of season. */
export class SeasonStore {
  constructor(private readonly database: Database) {}

  /** Each entry's version that plays, and then those that were to take over from it, in their order. */
  standingVersions(): UploadedVersion[] {
    return this.database.all(
      `SELECT v.* FROM versions v JOIN accounts a ON a.id = v.account
       WHERE role = 'entrant' AND (v.id = activeVersion OR choice IS NOT NULL) ORDER BY choice`,
    );
  }

  /** Writes the database of the season that ends. Whatever was secret in it stays so. */
  async copyEnded(file: string, endedAt: number): Promise<void> {
    this.database.copyTo(file);
    const copy = await connectDatabase(file);
    try {
      copy.exec("PRAGMA secure_delete = ON");
      copy.transaction(() => {
        for (const table of PRESENT_TABLES) copy.run(`DELETE FROM ${table}`);
        copy.run("UPDATE people SET password = NULL");
        copy.run("UPDATE departures SET drafts = '{}'");
        // Somebody who has left a team still sees it here, and its code may still let them in.
        copy.run("UPDATE accounts SET teamCode = '' WHERE teamCode IS NOT NULL");
        copy.run("UPDATE challenges SET isDone = 1");
        const fact = new Fact<State>(copy, "state");
        const state = fact.get();
        const [season, freeze] = [{ ...seasonOf(state), endedAt }, state.frozen && state.freeze];
        fact.update({ season, freeze, isClosed: true, isJoinable: false, isPaused: false, notice: null });
      });
    } finally {
      copy.close();
    }
  }

  /** The one step that changes the season. */
  begin({ state, versions, starters }: NextSeason): void {
    const { database } = this;
    database.transaction(() => {
      for (const table of SEASON_TABLES) database.run(`DELETE FROM ${table}`);
      database.run("DELETE FROM facts");
      new Fact<State>(database, "state").set(state);
      database.run("DELETE FROM accounts WHERE role = 'house'");
      database.run("UPDATE accounts SET activeVersion = NULL, restingVersion = NULL, isFinalist = 1");
      for (const version of versions) this.#carry(version);
      database.run("DELETE FROM milestones WHERE ? OR due <= ?", starters ? 1 : 0, seasonOf(state).startedAt);
      database.run("UPDATE milestones SET opponent = NULL");
      if (database.number("SELECT count(*) FROM milestones") > 0)
        new Fact(database, "milestones").set({ seed: randomKey() });
      if (starters) this.#restartDrafts(starters);
    });
    // Files are moved next, and a database that lost its log must not fall behind them.
    database.all("PRAGMA wal_checkpoint(FULL)");
  }

  #carry({ account, person, digest, fileName, path, bytes, sha256, receivedAt }: UploadedVersion): void {
    const number = this.database.number("SELECT count(*) + 1 FROM versions WHERE account = ?", account);
    this.database.run(
      `INSERT INTO versions (account, person, number, choice, digest, fileName, path, bytes, sha256, receivedAt, status)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'checking')`,
      ...[account, person ?? null, number, number, digest, fileName, path, bytes, sha256, receivedAt],
    );
  }

  /** As if everybody had pressed Starter. An editor that is still open then finds a later revision, and overwrites nothing. */
  #restartDrafts(starters: Readonly<Record<string, string>>): void {
    const drafts = new DraftStore(this.database);
    const sql = "SELECT account, language FROM drafts ORDER BY savedAt";
    for (const key of this.database.all<DraftKey>(sql)) {
      const { text, revision } = drafts.get(key) as { text: string; revision: number };
      drafts.addEarlier(key, text, "starter");
      drafts.set(key, starters[key.language] ?? "", revision + 1);
    }
  }
}
