import manuals from "playground:manuals";
import type { GameName } from "./games";
import type { Language } from "./languages";
import { recall, useStored } from "./shell/storage";

/** A bot as its author has left it. There is one for each game and language. */
export interface Draft {
  language: Language;
  text: string;
}

/** Where the chosen language is stored. */
export const LANGUAGE_KEY = "arena-playground/language";

/** Where a draft is stored. */
export function draftKey(game: GameName, language: Language): string {
  return `arena-playground/draft/${game}/${language}`;
}

/** The draft in the chosen language, which is the kit's starter until it is changed. */
export function currentDraft(game: GameName): Draft {
  const language = recall(LANGUAGE_KEY) === "python" ? "python" : "typescript";
  return { language, text: recall(draftKey(game, language)) ?? manuals[game][language].starter };
}

/** The current draft, kept up to date with this tab and others. */
export function useDraft(game: GameName): Draft {
  const draft = currentDraft(game);
  useStored(LANGUAGE_KEY);
  useStored(draftKey(game, draft.language));
  return draft;
}
