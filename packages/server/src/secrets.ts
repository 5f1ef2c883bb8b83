import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";

/** Letters and digits that cannot be mistaken for each other on a projector. */
const READABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** 128 random bits, in hex: a token, a key or a seed. */
export function randomKey(): string {
  return randomBytes(16).toString("hex");
}

/** A secret to read out and type, in groups of four characters. */
export function readableSecret(groups: number): string[] {
  const group = (): string => Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join("");
  return Array.from({ length: groups }, group);
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}
