import { forget, isSaved, keysUnder, recall, remember } from "@arena/ui";
import { accountKey, rememberInTab } from "@arena/ui/account";
import type { DraftKeeper, HistoryEntry, HistoryReason } from "./keeper";

/** A draft that lives in the browser, where every tab edits the same one. */
export class BrowserDraft implements DraftKeeper {
  /** Each earlier text has a key of its own, so that two tabs cannot overwrite each other's. */
  readonly #history: string;

  constructor(
    private readonly key: string,
    private readonly starter: string,
  ) {
    this.#history = `${key}/history/`;
  }

  get text(): string {
    return recall(this.key) ?? this.starter;
  }

  get isSafe(): boolean {
    return isSaved(this.key);
  }

  edit(text: string): void {
    remember(this.key, text);
    // This tells a contest's sign-in page that whoever is at this tab is likely the author.
    rememberInTab(accountKey(null, "wrote"), "yes");
  }

  async listHistory(): Promise<HistoryEntry[]> {
    return keysUnder(this.#history).map((id) => {
      const [keptAt, reason] = id.slice(this.#history.length).split("/");
      return { id, keptAt, reason: reason as HistoryReason };
    });
  }

  async readHistory(id: string): Promise<string> {
    const text = recall(id);
    if (text === undefined) throw new Error("That text has been deleted.");
    return text;
  }

  async addToHistory(text: string, reason: HistoryReason): Promise<void> {
    const id = `${this.#history}${new Date().toISOString()}/${reason}`;
    const same = keysUnder(this.#history).find((other) => other !== id && recall(other) === text);
    remember(id, text);
    if (!isSaved(id)) {
      forget(id);
      if (same) return;
      throw new Error(
        "This browser has no room to keep it in the history. Delete some from the history, or download the draft and empty the editor.",
      );
    }
    if (same) forget(same);
  }

  async deleteFromHistory(id: string): Promise<void> {
    forget(id);
  }
}
