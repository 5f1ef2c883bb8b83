// What the playground leaves in the browser, as people come and go. Its README lists the keys.
import { keysUnder } from "@arena/ui";
import { accountKey, forgetInTab, recallInTab } from "@arena/ui/account";
import { request } from "../live/request";

const SIGNED_OUT_DRAFT = /^arena-playground\/draft\/[\w-]+\/\w+(\/history\/.*)?$/;
/** Text that the server does not have, and the choices of game and language, which are nobody's. */
const NEVER_CLEARED = /\/(draft|unsaved)\/|^arena-playground\/(game|language)$/;

const signedOutDrafts = (game: string): string[] =>
  keysUnder(accountKey(null, `draft/${game}/`)).filter((key) => SIGNED_OUT_DRAFT.test(key));

/** Where code was written while nobody was signed in, if any was. */
export function findSignedOutCode(game: string): "this tab" | "this browser" | undefined {
  if (signedOutDrafts(game).length === 0) return undefined;
  return recallInTab(accountKey(null, "wrote")) ? "this tab" : "this browser";
}

/** Makes that code an account's unsaved work. The editor opens on the text whose key sorts last. */
export function claimSignedOutCode(game: string, account: string): void {
  for (const key of signedOutDrafts(game)) {
    const [, , , language, ...inHistory] = key.split("/");
    const name = inHistory.length > 0 ? `0/${inHistory.join("/")}` : Date.now();
    const unsaved = JSON.stringify({ text: localStorage.getItem(key), base: 0 });
    try {
      localStorage.setItem(accountKey(account, `unsaved/${language}/${name}`), unsaved);
    } catch {
      // Storage is full, so the text stays where it is.
      return;
    }
    localStorage.removeItem(key);
  }
}

/** Sends an account's unsaved work to the server. What does not get there waits for their next visit. */
export async function sendUnsaved(account: string): Promise<void> {
  const folder = accountKey(account, "unsaved/");
  for (const key of keysUnder(folder)) {
    const [language] = key.slice(folder.length).split("/");
    const unsaved = localStorage.getItem(key);
    if (unsaved === null) continue;
    const isStored = await request("PUT /api/drafts/:language", { language, ...JSON.parse(unsaved) }).then(
      () => true,
      // The text has then gone to the draft's history.
      ({ code }) => code === "draft-changed",
    );
    if (isStored && localStorage.getItem(key) === unsaved) localStorage.removeItem(key);
  }
}

/** Removes the matches and the rungs climbed of everybody but `account`. */
export function clearOthers(account?: string): void {
  const own = account && accountKey(account);
  for (const key of keysUnder(accountKey(null)))
    if (!NEVER_CLEARED.test(key) && !(own && key.startsWith(own))) localStorage.removeItem(key);
  forgetInTab(accountKey(null), own);
}
