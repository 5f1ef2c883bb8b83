import type { Language } from "../languages";
import { ownKey } from "../shell/page-owner";

export interface Saved {
  text: string;
  revision: number;
}

/**
 * What a tab last knew the server to have of a draft. A server that goes back to a backup loses that, so it outlasts a
 * reload. It ends with the tab, or at sign-out. A browser whose storage is full or forbidden does without.
 */
export class LastSaved {
  readonly #key: string;

  constructor(language: Language) {
    this.#key = ownKey(`saved/${language}`);
  }

  get(): Saved | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(saved: Saved): void {
    try {
      sessionStorage.removeItem(this.#key);
      sessionStorage.setItem(this.#key, JSON.stringify(saved));
    } catch {
      // The open page still has the text.
    }
  }
}
