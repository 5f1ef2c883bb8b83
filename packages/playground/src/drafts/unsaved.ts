import { forget, isSaved, keysUnder, recall, remember } from "@arena/ui";
import { ownKey } from "@arena/ui/account";
import type { Language } from "../languages";
import type { HistoryReason } from "./keeper";

/** A text that the server does not have yet. */
export interface Unsaved {
  text: string;
  /** The revision that was edited. */
  base: number;
  /** The hash of that revision's text. */
  baseHash?: number;
  /** The entry whose draft was edited, if that is known. */
  entry?: string;
  /** Why it is bound for the history, if that is known. */
  reason?: HistoryReason;
}

const uniqueName = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

/**
 * What the browser holds of an account's draft until the server has it. Each tab's edit has a key of its own, which
 * starts with a time. Texts that are bound for the history start with "0/", and so sort as the oldest.
 */
export class UnsavedTexts {
  readonly #folder: string;
  readonly #edit: string;

  constructor(language: Language) {
    this.#folder = ownKey(`unsaved/${language}/`);
    this.#edit = this.#folder + uniqueName();
  }

  /** Whether the browser has room for this tab's edit. */
  get isEditStored(): boolean {
    return isSaved(this.#edit);
  }

  setEdit(edit: Unsaved): void {
    remember(this.#edit, JSON.stringify(edit));
  }

  clearEdit(): void {
    forget(this.#edit);
  }

  /** Makes the newest edit that any tab has left this tab's own. The others are then bound for the history. */
  takeOverEdit(): Unsaved | undefined {
    const edits = keysUnder(this.#folder).filter((key) => !key.startsWith(`${this.#folder}0/`));
    const texts = edits.map((key): Unsaved => JSON.parse(recall(key) as string));
    for (const [index, key] of edits.entries()) {
      if (index === 0) this.setEdit(texts[0]);
      if (index === 0 ? this.isEditStored : this.addEarlier({ ...texts[index], reason: "browser" }))
        forget(key);
    }
    return texts[0];
  }

  /** @returns Whether the browser had room. */
  addEarlier({ text, reason, entry }: Omit<Unsaved, "base">): boolean {
    const key = `${this.#folder}0/${uniqueName()}`;
    remember(key, JSON.stringify({ text, base: 0, reason, entry }));
    if (isSaved(key)) return true;
    forget(key);
    return false;
  }

  /** Hands over each text that is bound for the history, oldest first, and forgets it once `send` resolves. */
  async sendEarlier(send: (earlier: Unsaved) => Promise<unknown>): Promise<void> {
    for (const key of keysUnder(`${this.#folder}0/`).reverse()) {
      const earlier = recall(key);
      if (earlier) await send(JSON.parse(earlier));
      forget(key);
    }
  }
}
