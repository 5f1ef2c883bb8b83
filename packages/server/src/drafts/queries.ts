import type { Database } from "@arena/support/sqlite";
import type { VersionTables } from "../versions/queries";
import type { DraftLanguage, EarlierDraft } from "./routes";

/** Which draft: each account has one in each language. */
export interface DraftKey {
  account: number;
  language: DraftLanguage;
}

/** Which history: a draft's, and with `person` also the texts that are theirs alone. */
export interface HistoryKey extends DraftKey {
  person?: number;
}

/** The account of the texts that are one person's alone. */
export const NO_ENTRY = 0;

const IN_HISTORY = `account IN (?, ${NO_ENTRY}) AND language = ? AND (person IS NULL OR person = ?)`;
const valuesOf = ({ account, language, person }: HistoryKey) => [account, language, person ?? null];

/** A text in a draft's history, without the text. */
type Kept = Omit<EarlierDraft, "keptAt"> & { keptAt: number };

export interface DraftTables extends VersionTables {
  drafts: DraftStore;
}

/** Drafts and their histories. Texts are stored as JSON, which carries any character through SQLite unchanged. */
export class DraftStore {
  constructor(private readonly database: Database) {}

  get({ account, language }: DraftKey): { text: string; revision: number } | undefined {
    const sql = "SELECT json, revision FROM drafts WHERE account = ? AND language = ?";
    const row = this.database.get<{ json: string; revision: number }>(sql, account, language);
    return row && { text: JSON.parse(row.json), revision: row.revision };
  }

  /** An account's texts that were last saved at this time or later, by language. */
  savedSince(account: number, time: number): Record<string, string> {
    const rows = this.database.all<{ language: string; json: string }>(
      "SELECT language, json FROM drafts WHERE account = ? AND savedAt >= ?",
      account,
      time,
    );
    return Object.fromEntries(rows.map(({ language, json }) => [language, JSON.parse(json)]));
  }

  hasAny(account: number): boolean {
    const sql =
      "SELECT EXISTS (SELECT 1 FROM drafts WHERE account = ?) OR EXISTS (SELECT 1 FROM earlierDrafts WHERE account = ?)";
    return this.database.number(sql, account, account) === 1;
  }

  set({ account, language }: DraftKey, text: string, revision: number): void {
    const sql = "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)";
    this.database.run(sql, account, language, revision, Date.now(), JSON.stringify(text));
  }

  /** The language of the draft that was saved last. */
  latestLanguage(account: number): DraftLanguage | undefined {
    const sql = "SELECT language FROM drafts WHERE account = ? ORDER BY savedAt DESC";
    return this.database.get<DraftKey>(sql, account)?.language;
  }

  /** Newest first. */
  history(key: HistoryKey): Kept[] {
    const sql = `SELECT id, reason, keptAt, bytes FROM earlierDrafts WHERE ${IN_HISTORY} ORDER BY id DESC`;
    return this.database.all(sql, ...valuesOf(key));
  }

  earlierText(key: HistoryKey, id: number): string | undefined {
    const sql = `SELECT json FROM earlierDrafts WHERE ${IN_HISTORY} AND id = ?`;
    const row = this.database.get<{ json: string }>(sql, ...valuesOf(key), id);
    return row && JSON.parse(row.json);
  }

  /** The id under which the history has this very text. */
  findEarlier(key: HistoryKey, text: string): number | undefined {
    const sql = `SELECT id FROM earlierDrafts WHERE ${IN_HISTORY} AND bytes = ? AND json = ?`;
    return this.database.get<Kept>(sql, ...valuesOf(key), Buffer.byteLength(text), JSON.stringify(text))?.id;
  }

  /** A text that the history has already moves to its top. */
  addEarlier(key: HistoryKey, text: string, reason: Kept["reason"]): void {
    this.database.transaction(() => {
      this.removeEarlier(key, this.findEarlier(key, text) ?? 0);
      this.database.run(
        "INSERT INTO earlierDrafts (account, language, person, reason, keptAt, bytes, json) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ...[...valuesOf(key), reason, Date.now(), Buffer.byteLength(text), JSON.stringify(text)],
      );
    });
  }

  removeEarlier(key: HistoryKey, id: number): void {
    this.database.run(`DELETE FROM earlierDrafts WHERE ${IN_HISTORY} AND id = ?`, ...valuesOf(key), id);
  }

  /** The name that an account had when drafts left the browser, if it is that old. */
  nameInBrowsers(account: number): string | undefined {
    return this.database.get<{ name: string }>("SELECT name FROM browserNames WHERE account = ?", account)
      ?.name;
  }

  wasNameInBrowsers(name: string): boolean {
    return this.database.number("SELECT count(*) FROM browserNames WHERE name = ?", name) > 0;
  }

  removeAllOf(account: number): void {
    this.database.run("DELETE FROM drafts WHERE account = ?", account);
    this.database.run("DELETE FROM earlierDrafts WHERE account = ?", account);
    // The name stays, so that nobody who takes it gets this account's drafts from a browser.
  }
}
