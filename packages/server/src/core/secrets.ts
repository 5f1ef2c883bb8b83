import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** 128 random bits, in hex: a token, a key or a seed. */
export function randomKey(): string {
  return randomBytes(16).toString("hex");
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}
