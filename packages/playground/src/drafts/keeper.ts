/** Why a text went to the history. */
export type Reason = "starter" | "open" | "restore" | "deletion" | "conflict" | "browser";

/** A text in a draft's history, without the text. */
export interface Earlier {
  id: string | number;
  reason: Reason;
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
  listHistory(): Promise<Earlier[]>;
  readHistory(id: Earlier["id"]): Promise<string>;
  /** Once it resolves, the text would survive a reload. */
  addToHistory(text: string, reason: Reason): Promise<void>;
  deleteFromHistory(id: Earlier["id"]): Promise<void>;
}
