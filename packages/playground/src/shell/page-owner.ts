// In a contest, a page belongs to whoever was signed in when it loaded. It never turns to another account: it loads
// afresh, so that no draft, log or match of the last person remains.
import type { ContestConfig } from "./contest";

let owner: string | undefined;

/** Loads the page as whoever is signed in now. */
export function startOver(): void {
  // The server may be slow to answer.
  document.body.hidden = true;
  location.reload();
}

/** Gives the page to the contest's account, until the contest's own pages say that somebody has signed in or out. */
export function takeOwner({ account }: ContestConfig): void {
  owner = account?.id;
  new BroadcastChannel("arena-sign-in").onmessage = ({ data: newcomer }) => {
    startOver();
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith("arena-playground/account/") && !key.startsWith(ownKey("", String(newcomer))))
        sessionStorage.removeItem(key);
  };
}

/** Takes note of who the server says is signed in. */
export function noteSignedIn(id: string | undefined): void {
  if (id !== owner) startOver();
}

/** Has the server refuse a request that would go out under somebody else's cookie. */
export function ownerHeader(): Record<string, string> {
  return { "Arena-Account": encodeURIComponent(owner ?? "nobody") };
}

/** Where the browser stores something personal, such as "ladder/boulders". */
export function ownKey(name: string, account = owner): string {
  return `arena-playground/${account === undefined ? "" : `account/${encodeURIComponent(account)}/`}${name}`;
}
