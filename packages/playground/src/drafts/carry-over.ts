// Earlier releases kept an account's drafts in the browser, under the account's name.

import { forget, keysUnder, recall } from "@arena/ui";
import { accountKey } from "@arena/ui/account";
import { LANGUAGE_NAMES } from "../languages";
import { UnsavedTexts } from "./unsaved";

/** Whether this browser has drafts under a name. */
export function hasDraftsNamed(name: string, game: string): boolean {
  return keysUnder(accountKey(name, `draft/${game}/`)).length > 0;
}

/** Makes them the page's owner's unsaved work, which goes to the server when the drafts are next loaded. */
export function carryOver(name: string, game: string): void {
  for (const language of LANGUAGE_NAMES) {
    const key = accountKey(name, `draft/${game}/${language}`);
    const unsaved = new UnsavedTexts(language);
    const aside: string[] = JSON.parse(recall(`${key}/aside`) ?? "[]");
    if (aside.every((text) => unsaved.addEarlier({ text, reason: "browser" }))) forget(`${key}/aside`);
    const text = recall(key);
    if (text === undefined) continue;
    unsaved.setEdit({ text, base: 0 });
    if (unsaved.isEditStored) forget(key);
    else unsaved.clearEdit();
  }
}
