import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { Refusal } from "../core/refusal";

export const PASSWORD_LENGTH = { min: 8, max: 200 };

/** scrypt's N, r and p: one of the settings that OWASP gives. Each hash names its own, so these can be raised. */
export const PASSWORD_COST = [2 ** 15, 8, 3];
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

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, cost, salt, key] = hash.split("$");
  return timingSafeEqual(await derive(password, salt, cost.split(",").map(Number)), Buffer.from(key, "hex"));
}
