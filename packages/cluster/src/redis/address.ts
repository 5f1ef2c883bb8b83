import { isIP } from "node:net";
import { InputError } from "@arena/game";
import type { RedisOptions } from "ioredis";

export type ClientOptions = Omit<RedisOptions, "replyMapping">;

/** How to reach the queue. */
export interface QueueOptions {
  /** `redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE]`, or `rediss://` for TLS. */
  url: string;
  /** The password, if the URL has none. */
  password?: string;
  /** Hears of workers and runs that come, go or refuse, and of a lost connection. It never hears a password. */
  onNotice?(message: string): void;
  /** A sentence to add to the notice or the refusal with this code, such as the flag that would help. */
  adviceFor?(code: string): string | undefined;
}

const DEFAULT_PORT = 6379;

const ADVICE: [cause: RegExp, advice: string][] = [
  [/WRONGPASS|invalid password/i, "the password or the user name is wrong"],
  [/NOAUTH/, "it needs a password"],
  [
    /(NOPERM|unknown command).*eval/i,
    "it does not let this user run scripts, which the queue is built on. Allow EVAL and EVALSHA (+@scripting)",
  ],
  [/ECONNREFUSED/, "nothing is listening there. Start redis-server, or check the host and the port"],
  [/ENOTFOUND|EAI_AGAIN/, "there is no such host"],
  [/ETIMEDOUT/, "it does not answer. Check the host, the port, the firewall, and redis:// against rediss://"],
  [/ECONNRESET|EPIPE|Connection is closed/, "it closed the connection"],
];

/** A checked URL. Its password is in a private field, so that printing an address cannot show it. */
export class Address {
  /** The URL without its user and password. */
  readonly shown: string;
  readonly database: number;
  readonly #options: ClientOptions;

  constructor({ url, password }: QueueOptions) {
    try {
      const parts = new URL(url.trim());
      const path = /^\/?(\d{0,5})$/.exec(parts.pathname);
      if (!/^rediss?:$/.test(parts.protocol) || !parts.hostname || !path || parts.search || parts.hash) {
        throw new TypeError("not a Redis URL");
      }
      const host = parts.hostname.replace(/^\[|\]$/g, "");
      this.shown = `${parts.protocol}//${parts.host}${path[1] && `/${path[1]}`}`;
      this.database = Number(path[1]);
      this.#options = {
        host,
        port: Number(parts.port || DEFAULT_PORT),
        db: this.database,
        username: decodeURIComponent(parts.username) || undefined,
        password: decodeURIComponent(parts.password) || password || undefined,
        tls: parts.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
      };
    } catch {
      // In a URL that cannot be read, any part may be the password, so none is quoted.
      throw new InputError(
        "the queue's URL must look like redis://HOST or rediss://USER:PASSWORD@HOST:PORT/DATABASE. In a password, write / as %2F, # as %23, ? as %3F and % as %25.",
        "bad-option",
      );
    }
  }

  get options(): ClientOptions {
    return this.#options;
  }

  /** Says why talking to the server failed. The error itself must go no further: it may hold the AUTH command. */
  explain(error: unknown): string {
    const { code = "", message = String(error) } = Object(error);
    const known = ADVICE.find(([cause]) => cause.test(`${code} ${message}`));
    if (known) return known[1];
    const { password } = this.#options;
    const text = (password ? message.replaceAll(password, "***") : message).trim().replace(/\.$/, "");
    return /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(code)
      ? `its certificate is not trusted (${text}). Name your authority's file in NODE_EXTRA_CA_CERTS`
      : text;
  }

  /** The error for a server that cannot be used at the start. */
  unusable(error: unknown): InputError {
    const code = /NOAUTH/.test(Object(error).message) ? "queue-password" : "queue-unusable";
    return new InputError(`cannot use the queue at ${this.shown}: ${this.explain(error)}.`, code);
  }
}
