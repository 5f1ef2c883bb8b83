import { recall, remember, useChanges, useStored } from "@arena/ui";
import { accountKey, ownKey, recallInTab, rememberInTab, startOver } from "@arena/ui/account";
import type { GameDescription, Kit } from "../description";
import { BROWSER_LANGUAGES, type Language } from "../languages";
import type { ContestConfig } from "../shell/contest";
import { BrowserDraft } from "./browser-draft";
import { carryOver } from "./carry-over";
import type { DraftKeeper, HistoryReason } from "./keeper";
import { ServerDraft } from "./server-draft";

/** A bot as its author had it at one moment. There is one for each game and language. */
export interface Draft {
  /** Tells it from the others. */
  key: string;
  language: Language;
  text: string;
  kit: Kit;
  keeper: DraftKeeper;
}

/** How often an open page makes sure that the server still has its drafts. */
const REFRESH_MS = 10_000;

/** The drafts of the account that is signed in, if any. */
const onServer = new Map<Language, ServerDraft>();
const serverChanges = new EventTarget();
/** What that account last wrote in, on any computer. */
let accountLanguage: string | undefined;

let offered = BROWSER_LANGUAGES;

/** The languages that the page offers: in a contest, those that it takes. */
export const offeredLanguages = (): Language[] => offered;

/** Loads the drafts of the contest's account, and keeps them in step with its server. */
export async function loadDrafts(contest: ContestConfig): Promise<void> {
  const { game, drafts, account } = contest;
  offered = contest.languages;
  if (!account || !drafts) return;
  accountLanguage = account.language;
  if (account.browserName?.isCertain) carryOver(account.browserName.name, game.name);
  const tell = (): void => void serverChanges.dispatchEvent(new Event("change"));
  const { entry = "" } = account;
  const hasMoved = (recallInTab(ownKey("entry")) ?? entry) !== entry;
  const openOtherTeam = async (): Promise<void> => {
    const areSafe = await Promise.all([...onServer.values()].map((draft) => draft.prepareForReload()));
    if (areSafe.every(Boolean)) startOver();
  };
  const load = async (language: Language): Promise<void> => {
    const draft = new ServerDraft(contest, language, game.kits[language].starter, tell, openOtherTeam);
    await draft.load({ hasMoved });
    onServer.set(language, draft);
    for (const event of ["blur", "pagehide"]) addEventListener(event, () => draft.sync());
    for (const event of ["focus", "online", "visibilitychange"])
      addEventListener(event, () => draft.sync({ orRefresh: !document.hidden }));
    setInterval(() => draft.sync({ orRefresh: true }), REFRESH_MS);
  };
  await Promise.all(offered.map(load));
  rememberInTab(ownKey("entry"), entry);
}

export function chooseLanguage(language: Language): void {
  remember(ownKey("language"), language);
}

function currentLanguage(): Language {
  const chosen = recall(ownKey("language")) ?? accountLanguage ?? recall(accountKey(null, "language"));
  return offered.find((language) => language === chosen) ?? offered[0];
}

/** The chosen language, kept up to date with this tab and others. */
export function useLanguage(): Language {
  useStored(ownKey("language"));
  return currentLanguage();
}

export function currentDraft(game: GameDescription, language = currentLanguage()): Draft {
  const key = ownKey(`draft/${game.name}/${language}`);
  const kit = game.kits[language];
  const keeper = onServer.get(language) ?? new BrowserDraft(key, kit.starter);
  return { key, language, text: keeper.text, kit, keeper };
}

/** The current draft, kept up to date. */
export function useDraft(game: GameDescription): Draft {
  const draft = currentDraft(game, useLanguage());
  useStored(draft.key);
  useChanges(serverChanges);
  return draft;
}

/** Adds a text to a draft's history, unless nobody wrote it. */
export async function keepText({ keeper, kit }: Draft, text: string, reason: HistoryReason): Promise<void> {
  if (text !== kit.starter && text.trim() !== "") await keeper.addToHistory(text, reason);
}

/** Replaces a draft's text, once the history has the old one. If it cannot, this throws, and nothing changes. */
export async function replaceDraft(draft: Draft, text: string, reason: HistoryReason): Promise<void> {
  const { keeper } = draft;
  // Its author may go on typing while the server is asked.
  while (keeper.text !== text) {
    const old = keeper.text;
    await keepText(draft, old, reason);
    if (keeper.text === old) keeper.edit(text);
  }
}
