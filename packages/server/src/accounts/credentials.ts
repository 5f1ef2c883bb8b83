import type { IncomingMessage } from "node:http";
import { deleteCookie, getSignedCookie, setCookie, setSignedCookie } from "hono/cookie";
import { type CookieOptions, parse } from "hono/utils/cookie";
import type { Person, Viewer } from "../core/account";
import { Refusal } from "../core/refusal";
import { isSameSecret, sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import type { HttpContext } from "../http/handler";
import { SESSION_SECONDS } from "./people";
import type { AccountTables } from "./queries";
import type { SignedIn } from "./routes";
import { signedOutCookie } from "./signed-out";

/** Some browsers bring their cookies back after a restart, so the server ends a short sign-in too. */
const SHORT_SESSION_SECONDS = 12 * 3600;

/** Who sends a request. */
export interface Asker {
  /** Null for a visitor, and for whoever asks to be taken for one. */
  viewer: Viewer | null;
  /** Whether they may see names, the ladder and matches. */
  isAdmitted: boolean;
}

/** How a request shows who sends it. */
export class Credentials {
  readonly #secret: string;
  readonly #contestId: string;
  /** Cookies know no ports, so two contests on one host need two names. */
  readonly #name: string;
  readonly #options: CookieOptions;

  constructor(private readonly services: Services<AccountTables>) {
    this.#secret = services.store.state.get().secret;
    this.#contestId = sha256(this.#secret).slice(0, 8);
    this.#name = `arena-${this.#contestId}`;
    const secure = services.config.publicUrl?.startsWith("https:");
    this.#options = { httpOnly: true, sameSite: "Strict", path: "/", secure };
  }

  tokenOf({ headers: { authorization = "", cookie = "" } }: IncomingMessage): string | undefined {
    return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? parse(cookie, this.#name)[this.#name];
  }

  askerOf(request: IncomingMessage): Asker {
    const { store, config } = this.services;
    const account = this.#accountOf(request);
    const query = new URLSearchParams(/\?.*/.exec(request.url ?? "")?.[0]);
    const key = query.get("key");
    return {
      viewer: query.get("as") === "visitor" ? null : account,
      isAdmitted:
        config.isPublic ||
        account !== null ||
        (key !== null && isSameSecret(key, store.state.get().projectorKey)),
    };
  }

  /**
   * What a browser knows somebody by: the contest's id, and the person's. No other contest has it, and a rename or
   * a change of team keeps it. The time of joining is in it because a restored backup gives out the same numbers again.
   */
  idOf({ id, joinedAt }: Person): string {
    return `${this.#contestId}-${sha256(`${this.#secret} ${id} ${joinedAt}`).slice(0, 12)}`;
  }

  /**
   * All of a browser's tabs share one cookie, so each says whose page it is. That may be nobody's. An editor also says
   * which entry's code it has, since its person may be moved to another team while it is open.
   */
  requirePageOwner({ headers }: IncomingMessage, viewer: Viewer | null): void {
    if (!viewer) return;
    const { "arena-account": owner, "arena-entry": entry } = headers;
    if (owner !== undefined && owner !== this.idOf(viewer.person))
      throw new Refusal(
        "other-account",
        "Somebody else has signed in since this page was opened. Reload it.",
      );
    if (entry !== undefined && entry !== String(viewer.id))
      throw new Refusal("other-team", "Your team has changed since this page was opened. Reload it.");
  }

  /** The address that a request comes from. Behind a proxy, it is the one that the proxy has added. */
  addressOf(http: HttpContext): string {
    const forwarded = this.services.config.publicUrl && http.req.header("X-Forwarded-For")?.split(",").at(-1);
    return forwarded?.trim() || (http.env.incoming.socket.remoteAddress ?? "");
  }

  /** Where a try at a password comes from. A browser that the account has used is apart from all strangers. */
  async originOf(http: HttpContext, name: string): Promise<string> {
    const known = await getSignedCookie(http, this.#secret, `${this.#name}-known`);
    return known === String(this.services.store.people.named(name)?.id)
      ? "known browser"
      : this.addressOf(http);
  }

  /** @param stay - A person's answer to "Stay signed in". A program gives none, and its token lasts. */
  async signIn(http: HttpContext, person: Person, stay: boolean | undefined): Promise<SignedIn> {
    const seconds = stay === false ? SHORT_SESSION_SECONDS : SESSION_SECONDS;
    const token = this.services.store.people.startSession(person.id, seconds);
    // The organiser's page shows who has signed in.
    this.services.changes.tell("admin");
    const options = { ...this.#options, maxAge: stay ? seconds : undefined };
    setCookie(http, this.#name, token, options);
    if (this.#hasSignedOut(http.env.incoming, person))
      deleteCookie(http, signedOutCookie(this.idOf(person)), { path: "/" });
    await setSignedCookie(http, `${this.#name}-known`, String(person.id), this.#secret, options);
    const { role } = this.services.store.people.viewerOf(person);
    return { token, id: this.idOf(person), role: role === "organiser" ? "organiser" : "entrant" };
  }

  signOut(http: HttpContext): void {
    this.services.store.people.endSession(this.tokenOf(http.env.incoming) ?? "");
    deleteCookie(http, this.#name, this.#options);
  }

  #accountOf(request: IncomingMessage): Viewer | null {
    const { people } = this.services.store;
    const token = this.tokenOf(request);
    const account = token && people.withToken(token);
    if (!account || !this.#hasSignedOut(request, account.person)) return account || null;
    try {
      people.endSession(token);
    } catch {
      // A full disk must not keep pages from the next person, whose every request tries again.
    }
    return null;
  }

  #hasSignedOut({ headers: { cookie = "" } }: IncomingMessage, person: Person): boolean {
    return cookie !== "" && signedOutCookie(this.idOf(person)) in parse(cookie);
  }
}
