import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "../core/refusal";

export const PASSWORD_LENGTH = { min: 8, max: 200 };

/** scrypt's N, r and p: one of the settings that OWASP gives. Each hash names its own, so these can be raised. */
export const PASSWORD_COST = [2 ** 15, 8, 3];
/**
 * For the passwords on slips. A slow hash protects a password that a person chose, and these have 59 random bits. At
 * the full cost, a long class list would take minutes.
 */
export const SLIP_COST = [2 ** 7, 8, 1];
const MAX_WAITING = 1000;

/** Hashing shares Node's four threads with reading files, so it gets only half of them. */
const hashing = pLimit(2);
const scryptLater = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  if (hashing.pendingCount >= MAX_WAITING)
    throw new Refusal("busy", "Many people are signing in. Try again in a minute.", 60);
  const options = { N, r, p, maxmem: 256 * N * r };
  // Keyboards differ in how they type an accent.
  return hashing(() => scryptLater(password.normalize("NFKC"), salt, 32, options));
}

export function isPassword(password: string): boolean {
  return password.length >= PASSWORD_LENGTH.min && password.length <= PASSWORD_LENGTH.max;
}

export async function hashPassword(password: string, cost: number[]): Promise<string> {
  const { min, max } = PASSWORD_LENGTH;
  if (!isPassword(password)) throw new Refusal("bad-password", `A password has ${min} to ${max} characters.`);
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", cost.join(","), salt, (await derive(password, salt, cost)).toString("hex")].join("$");
}

export function isSlipHash(hash: string): boolean {
  return hash.startsWith(`scrypt$${SLIP_COST}$`);
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, cost, salt, key] = hash.split("$");
  return timingSafeEqual(await derive(password, salt, cost.split(",").map(Number)), Buffer.from(key, "hex"));
}

const FREE_MISTAKES = 5;
const REMEMBERED_SECONDS = 600;
const PAUSE_SECONDS = 1;
const MAX_IN_LINE = 8;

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
    if (line.waiting >= MAX_IN_LINE) throw tooOften();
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
