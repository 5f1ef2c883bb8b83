// A page belongs to whoever was signed in when it loaded. When that changes it loads afresh, so that nothing that was
// shown to the last person remains.

/** The playground listens here too. */
const otherTabs = new BroadcastChannel("arena-sign-in");

/** An account's id, or "nobody". It is missing until the server has said. */
let owner: string | undefined;

function reload(): void {
  // The server may be slow to answer.
  document.body.hidden = true;
  location.reload();
}

otherTabs.onmessage = ({ data: newcomer }) => {
  if (owner) reload();
  // This tab may have shown the playground, which keeps a copy of each draft for as long as a tab lasts.
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith("arena-playground/account/") && key.split("/")[2] !== newcomer)
      sessionStorage.removeItem(key);
};

/** Takes note of who the server says is signed in. */
export function noteSignedIn(id = "nobody"): void {
  owner ??= id;
  if (id !== owner) reload();
}

/** Has the server refuse a request that would go out under somebody else's cookie. */
export function ownerHeader(): Record<string, string> {
  return owner ? { "Arena-Account": owner } : {};
}

/** Goes to a page as another account, or as nobody, and has the browser's other tabs start over too. */
export function startOverAt(address: string, account: string | null): void {
  otherTabs.postMessage(account);
  history.replaceState(null, "", address);
  reload();
}
