import { deleteCookie, getCookie, getSignedCookie, setCookie, setSignedCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { Base } from "../base";
import { sha256 } from "../secrets";
import { type Account, SESSION_SECONDS } from "../store/accounts";
import type { HttpContext } from "./handler";

/** How a request shows who sends it. */
export class Credentials {
  readonly #secret: string;
  /** Cookies know no ports, so two contests on one host need two names. */
  readonly #name: string;
  readonly #options: CookieOptions;

  constructor(private readonly base: Base) {
    this.#secret = base.store.state.get().secret;
    this.#name = `arena-${sha256(this.#secret).slice(0, 8)}`;
    const secure = base.config.publicUrl?.startsWith("https:");
    this.#options = { httpOnly: true, sameSite: "Strict", path: "/", maxAge: SESSION_SECONDS, secure };
  }

  tokenOf(http: HttpContext): string | undefined {
    const header = http.req.header("Authorization") ?? "";
    return /^Bearer +(\S+)$/i.exec(header)?.[1] ?? getCookie(http, this.#name);
  }

  accountOf(token: string | undefined): Account | null {
    return (token && this.base.store.accounts.withToken(token)) || null;
  }

  /** The address that a request comes from. Behind a proxy, it is the one that the proxy has added. */
  addressOf(http: HttpContext): string {
    const forwarded = this.base.config.publicUrl && http.req.header("X-Forwarded-For")?.split(",").at(-1);
    return forwarded?.trim() || (http.env.incoming.socket.remoteAddress ?? "");
  }

  /** Where a try at a password comes from. A browser that the account has used is apart from all strangers. */
  async originOf(http: HttpContext, name: string): Promise<string> {
    const known = await getSignedCookie(http, this.#secret, `${this.#name}-known`);
    return known === String(this.base.store.accounts.named(name)?.id)
      ? "known browser"
      : this.addressOf(http);
  }

  async signIn(http: HttpContext, { id }: Account): Promise<{ token: string }> {
    const token = this.base.store.accounts.startSession(id);
    setCookie(http, this.#name, token, this.#options);
    await setSignedCookie(http, `${this.#name}-known`, String(id), this.#secret, this.#options);
    return { token };
  }

  signOut(http: HttpContext): void {
    this.base.store.accounts.endSession(this.tokenOf(http) ?? "");
    deleteCookie(http, this.#name, this.#options);
  }
}
