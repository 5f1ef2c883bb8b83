// `@arena/ui/account`: whose page this is, and what the browser keeps for them. A contest's pages and its playground
// share a browser, and so do the people who take turns at a computer.

// What lasts as long as a tab. A browser whose storage is full or forbidden does without.

export function recallInTab(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(key: string, text: string): void {
  try {
    // If the new text does not fit, the old one must not pass for it.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {}
}

/** Removes the keys that start with `prefix`, but for those that start with `kept`. */
export function forgetInTab(prefix: string, kept?: string): void {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(prefix) && !(kept && key.startsWith(kept))) sessionStorage.removeItem(key);
  } catch {}
}

// A page belongs to whoever was signed in when it loaded. It never turns to another account: it loads afresh, so that
// no draft, log or match of the last person remains.

/** An account's id, or null for nobody. It is missing outside a contest, and until the server has said. */
let owner: string | null | undefined;

const otherTabs = new BroadcastChannel("arena-sign-in");
otherTabs.onmessage = ({ data: newcomer }) => {
  if (owner !== undefined) startOver();
  // The playground keeps a copy of each draft for as long as a tab lasts.
  forgetInTab(accountKey(null, "account/"), accountKey(String(newcomer)));
};

/** Where the playground stores something of an account's, or of nobody's. Its README lists the names. */
export function accountKey(account: string | null, name = ""): string {
  return `arena-playground/${account === null ? "" : `account/${encodeURIComponent(account)}/`}${name}`;
}

/** Where it stores something of the page's owner's, such as "language". */
export function ownKey(name: string): string {
  return accountKey(owner ?? null, name);
}

/** Takes note of who the server says is signed in. The first that it names owns the page. */
export function noteSignedIn(id: string | null = null): void {
  if (owner === undefined) owner = id;
  if (id !== owner) startOver();
}

/** Has the server refuse a request that would go out under somebody else's cookie. */
export function ownerHeader(): Record<string, string> {
  return owner === undefined ? {} : { "Arena-Account": encodeURIComponent(owner ?? "nobody") };
}

/** Loads the page as whoever is signed in now. */
export function startOver(): void {
  // The server may be slow to answer.
  document.body.hidden = true;
  location.reload();
}

/** Goes to a page as another account, or as nobody, and has the browser's other tabs start over too. */
export function startOverAt(address: string, account: string | null): void {
  otherTabs.postMessage(account);
  history.replaceState(null, "", address);
  startOver();
}
