import { setTimeout as sleep } from "node:timers/promises";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "../core/refusal";

const FREE_MISTAKES = 5;
const REMEMBERED_SECONDS = 600;
const PAUSE_SECONDS = 1;
const MAX_WAITING = 8;

function tooOften(): Refusal {
  const message = "There have been too many wrong passwords for this name. Check yours, and try again.";
  return new Refusal("too-often", message, PAUSE_SECONDS);
}

/**
 * Slows the guessing of passwords, and locks no account, since a stranger could then lock its owner out. Tries stand
 * in line, and after a few mistakes each further one holds the line for a second. The right password always works.
 */
export class Guesses {
  readonly #mistakes = new RateLimiterMemory({ points: FREE_MISTAKES, duration: REMEMBERED_SECONDS });
  readonly #lines = new Map<string, { waiting: number; free: Promise<unknown> }>();

  constructor(private readonly pause = () => sleep(PAUSE_SECONDS * 1000)) {}

  /**
   * @param key - Tries with the same key stand in the same line.
   * @throws A `Refusal` unless `isRight` says so.
   */
  async check(key: string, isRight: () => Promise<boolean>): Promise<void> {
    const line = this.#lines.get(key) ?? { waiting: 0, free: Promise.resolve() };
    if (line.waiting >= MAX_WAITING) throw tooOften();
    this.#lines.set(key, line);
    line.waiting++;
    const answer = line.free.then(() => this.#judge(key, isRight));
    line.free = answer
      .catch((error) => (error.code === "too-often" ? this.pause() : undefined))
      .then(() => --line.waiting === 0 && this.#lines.delete(key));
    return answer;
  }

  async #judge(key: string, isRight: () => Promise<boolean>): Promise<void> {
    if (await isRight()) return;
    const { consumedPoints } = await this.#mistakes.penalty(key);
    if (consumedPoints > FREE_MISTAKES) throw tooOften();
    throw new Refusal(
      "wrong-password",
      "That name or password is wrong. The organiser can tell an entrant their name, and give them a new password.",
    );
  }
}
