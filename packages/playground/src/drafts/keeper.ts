/** Why a text went to the history. */
export type HistoryReason = "starter" | "open" | "restore" | "deletion" | "conflict" | "browser";

/** A text in a draft's history, without the text. */
export interface HistoryEntry {
  id: string | number;
  reason: HistoryReason;
  /** As an ISO time. */
  keptAt: string;
}

/** Keeps one draft and its history. What fails throws an error whose message is for the person. */
export interface DraftKeeper {
  /** It is the starter until it is changed. */
  readonly text: string;
  /** Whether the text would survive a reload. */
  readonly isSafe: boolean;
  /** Takes effect at once. */
  edit(text: string): void;
  /** Newest first. */
  listHistory(): Promise<HistoryEntry[]>;
  readHistory(id: HistoryEntry["id"]): Promise<string>;
  /** Once it resolves, the text would survive a reload. */
  addToHistory(text: string, reason: HistoryReason): Promise<void>;
  deleteFromHistory(id: HistoryEntry["id"]): Promise<void>;
}
