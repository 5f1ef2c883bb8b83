// What the playground leaves in the browser, as people come and go. Its README lists the keys.
import { request } from "../live/request";

const SIGNED_OUT_DRAFT =
  /^arena-playground\/draft\/(?<game>\w+)\/(?<language>\w+)(?<earlier>\/history\/.*)?$/;
/** Text that the server does not have, and the choices of game and language, which are nobody's. */
const NEVER_CLEARED = /\/(draft|unsaved)\/|^arena-playground\/(game|language)$/;

const unsavedOf = (account: string): string => `arena-playground/account/${account}/unsaved/`;

/** A browser may forbid storage, and the playground has then left nothing in it. */
function keysIn(storage: "localStorage" | "sessionStorage"): string[] {
  try {
    return Object.keys(window[storage]).filter((key) => key.startsWith("arena-playground/"));
  } catch {
    return [];
  }
}

function signedOutDrafts(game: string): string[] {
  return keysIn("localStorage").filter((key) => SIGNED_OUT_DRAFT.exec(key)?.groups?.game === game);
}

/** Where code was written while nobody was signed in, if any was. */
export function findSignedOutCode(game: string): "this tab" | "this browser" | undefined {
  if (signedOutDrafts(game).length === 0) return undefined;
  return keysIn("sessionStorage").includes("arena-playground/wrote") ? "this tab" : "this browser";
}

/** Makes that code an account's unsaved work. The editor opens on the text whose key sorts last. */
export function claimSignedOutCode(game: string, account: string): void {
  for (const key of signedOutDrafts(game)) {
    const { language, earlier } = SIGNED_OUT_DRAFT.exec(key)?.groups ?? {};
    const unsaved = JSON.stringify({ text: localStorage.getItem(key), base: 0 });
    try {
      localStorage.setItem(
        `${unsavedOf(account)}${language}/${earlier ? `0${earlier}` : Date.now()}`,
        unsaved,
      );
    } catch {
      // Storage is full, so the text stays where it is.
      return;
    }
    localStorage.removeItem(key);
  }
}

/** Sends an account's unsaved work to the server. What does not get there waits for their next visit. */
export async function sendUnsaved(account: string): Promise<void> {
  const keys = keysIn("localStorage").filter((key) => key.startsWith(unsavedOf(account)));
  for (const key of keys.sort().reverse()) {
    const [language] = key.slice(unsavedOf(account).length).split("/");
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
  const isOwn = (key: string): boolean => key.startsWith(`arena-playground/account/${account}/`);
  for (const key of keysIn("localStorage"))
    if (!NEVER_CLEARED.test(key) && !isOwn(key)) localStorage.removeItem(key);
  for (const key of keysIn("sessionStorage")) if (!isOwn(key)) sessionStorage.removeItem(key);
}
