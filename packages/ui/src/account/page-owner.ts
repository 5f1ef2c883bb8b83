// A page belongs to whoever was signed in when it loaded. It never turns to another account: it loads afresh, so that
// no draft, log or match of the last person remains.
import { forgetInTab } from "./tab-storage";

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
