import manuals from "playground:manuals";
import type { GameName } from "./games";
import { LANGUAGES, type Language } from "./languages";
import { forget, isSaved, recall, remember, useStored } from "./shell/storage";

/** A bot as its author has left it. There is one for each game and language, and in a contest for each account. */
export interface Draft {
  /** Where it is stored. */
  key: string;
  language: Language;
  text: string;
}

/** Where the chosen language is stored. */
export const LANGUAGE_KEY = "arena-playground/language";

/** The account whose drafts the page is on, if any. */
let owner: string | undefined;

function draftKey(game: GameName, language: Language, account: string | undefined): string {
  const folder = account === undefined ? "" : `account/${encodeURIComponent(account)}/`;
  return `arena-playground/${folder}draft/${game}/${language}`;
}

/** The draft in the chosen language, which is the kit's starter until it is changed. */
export function currentDraft(game: GameName): Draft {
  const language = recall(LANGUAGE_KEY) === "python" ? "python" : "typescript";
  const key = draftKey(game, language, owner);
  return { key, language, text: recall(key) ?? manuals[game][language].starter };
}

/** The current draft, kept up to date with this tab and others. */
export function useDraft(game: GameName): Draft {
  const draft = currentDraft(game);
  useStored(LANGUAGE_KEY);
  useStored(draft.key);
  return draft;
}

/** Where the texts are stored that had to make way for the draft under `key`. */
export const asideKey = (key: string): string => `${key}/aside`;

/** Those texts, the latest first. */
export function textsAside(key: string): string[] {
  return JSON.parse(recall(asideKey(key)) ?? "[]");
}

/** Stores those texts. */
export function setAside(key: string, texts: string[]): void {
  remember(asideKey(key), JSON.stringify(texts));
}

/** Turns the page to an account's drafts, or to nobody's. An account takes over nobody's, and sets its own aside. */
export function turnToAccount(game: GameName, account: string | undefined): void {
  if (account === owner) return;
  owner = account;
  if (account === undefined) return;
  for (const language of Object.keys(LANGUAGES) as Language[]) {
    const { starter } = manuals[game][language];
    const [from, to] = [draftKey(game, language, undefined), draftKey(game, language, account)];
    const [found = starter, own = starter] = [recall(from), recall(to)];
    if (found === starter) continue;
    if (own !== starter && own !== found) setAside(to, [own, ...textsAside(to)]);
    // Where storage is full, no text gives up its place before it has another.
    if (!isSaved(asideKey(to))) continue;
    remember(to, found);
    if (isSaved(to)) forget(from);
  }
}
