import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal";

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
