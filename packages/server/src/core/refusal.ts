import { InputError } from "@arena/game";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

const STATUSES = {
  "bad-request": 400,
  "bad-name": 400,
  "bad-list": 400,
  "bad-password": 400,
  "wrong-language": 400,
  "not-signed-in": 401,
  "other-account": 401,
  "other-team": 409,
  "wrong-password": 401,
  "wrong-join-code": 403,
  "wrong-team-code": 403,
  "wrong-key": 403,
  "joining-closed": 403,
  "other-origin": 403,
  "not-allowed": 403,
  disqualified: 403,
  "not-found": 404,
  "name-taken": 409,
  closed: 409,
  "wrong-time": 409,
  "season-over": 409,
  "no-bot": 409,
  "draft-changed": 409,
  "too-large": 413,
  "too-often": 429,
  "server-fault": 500,
  busy: 503,
  "disk-full": 507,
} as const;

type RefusalCode = keyof typeof STATUSES;

/** Why a request is turned down. Its message is a whole sentence for the person who asked. */
export class Refusal extends Error {
  readonly status: (typeof STATUSES)[RefusalCode];

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.status = STATUSES[code];
  }
}

export const busy = (): Refusal => new Refusal("busy", "The server is busy. Try again.", 5);

/** What would stop a start is a refusal when it comes from a page. `outcome` stands before its cause. */
export function refuseBadInput(outcome: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InputError ? new Refusal("bad-request", `${outcome}: ${error.message}`) : error;
  };
}

/** What does not exist and what is not the viewer's to see get the same answer. */
export function found<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Refusal("not-found", `There is no such ${what}.`);
  return value;
}

/** Allows each asker so many of something a minute. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;

  /** @param what - In the plural, such as "uploads". */
  constructor(
    private readonly perMinute: number,
    private readonly what: string,
  ) {
    this.#limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Counts one. @throws A `Refusal` if that is one too many. */
  async use(asker: string | number): Promise<void> {
    await this.#limiter.consume(asker).catch((used) => {
      throw used instanceof RateLimiterRes ? this.#refuse(used) : used;
    });
  }

  /** Counts nothing. @throws A `Refusal` if none is left. */
  async requireSome(asker: string | number): Promise<void> {
    const used = await this.#limiter.get(asker);
    if (used?.remainingPoints === 0) throw this.#refuse(used);
  }

  #refuse({ msBeforeNext }: RateLimiterRes): Refusal {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    const message = `The limit on ${this.what} is ${this.perMinute} a minute. Try again in ${seconds} s.`;
    return new Refusal("too-often", message, seconds);
  }
}
