import type { Database } from "@arena/support/sqlite";
import type { AccountTables } from "../accounts/queries";
import type { Viewer } from "../core/account";
import type { Services } from "../core/services";
import type { Paging, Route } from "../http/route";

/** One change by an organiser. */
interface LoggedChange {
  id: number;
  at: number;
  organiser: string;
  action: string;
  details: string;
}

export interface LogTables extends AccountTables {
  changeLog: ChangeLog;
}

export class ChangeLog {
  constructor(private readonly database: Database) {}

  add({ at, organiser, action, details }: Omit<LoggedChange, "id">): void {
    this.database.run(
      "INSERT INTO changeLog (at, organiser, action, details) VALUES (?, ?, ?, ?)",
      at,
      organiser,
      action,
      details,
    );
  }

  /** Newest first. */
  list({ before = Number.MAX_SAFE_INTEGER, limit }: Paging): LoggedChange[] {
    return this.database.all("SELECT * FROM changeLog WHERE id < ? ORDER BY id DESC LIMIT ?", before, limit);
  }
}

/** Fields whose values the log leaves out. It outlasts the people whom it is about. */
const UNLOGGED = /password|realName|source|text/i;
const MAX_VALUE_LENGTH = 200;

/** `{ isPaused: true }` as "paused: yes". */
function describeFields(body: object): string[] {
  return Object.entries(body).map(([field, value]) => {
    const label = field
      .replace(/^is(?=[A-Z])/, "")
      .replace(/\B(?=[A-Z])/g, " ")
      .toLowerCase();
    if (UNLOGGED.test(field)) return label;
    const shown =
      typeof value === "boolean"
        ? value
          ? "yes"
          : "no"
        : typeof value === "string"
          ? value
          : JSON.stringify(value ?? undefined);
    return `${label}: ${(shown ?? "none").slice(0, MAX_VALUE_LENGTH)}`;
  });
}

/** The name of what a path is about, or else its parameters. */
function subjectOf(
  { accounts, people }: AccountTables,
  path: string,
  parameters: Record<string, string>,
): string[] {
  const table = /\/entrants\/:id/.test(path)
    ? accounts
    : /\/(people|organisers)\/:id/.test(path)
      ? people
      : undefined;
  const name = table?.get(Number(parameters.id) || 0)?.name;
  return name === undefined ? Object.values(parameters) : [name];
}

/**
 * Begins the log's entry for a request that changes something. It names its subject now, since that may soon be
 * renamed or deleted.
 *
 * @returns What writes it, with the handler's notes, once the change has been made.
 */
export function beginEntry(
  { store, changes, alerts }: Services<LogTables>,
  { path, logAs, summary }: Route,
  asked: { viewer: Viewer; parameters: Record<string, string>; body: object | undefined },
): (notes: readonly string[]) => void {
  const subject = subjectOf(store, path, asked.parameters);
  return (notes) => {
    const details = [...subject, ...notes, ...describeFields(asked.body ?? {})].join("; ");
    try {
      store.changeLog.add({
        at: Date.now(),
        organiser: asked.viewer.person.name,
        action: logAs ?? summary.split(". ")[0],
        details,
      });
    } catch (error) {
      // The change stands, and its answer may hold passwords that are shown only once.
      alerts.fail("storage", error);
    }
    changes.tell("admin");
  };
}
