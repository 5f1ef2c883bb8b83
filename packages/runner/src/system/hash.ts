import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { MAX_BOT_BYTES } from "./limits";

/** A SHA-256 hash of a list. Each part's length goes in too, so that no two lists share one by regrouping. */
export function hashOf(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex");
}

/** A short text that changes when what a program would find at `path` does: a file's content, or a folder's names. */
export function fingerprintOf(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return hashOf(readdirSync(path).sort()).slice(0, 32);
    if (!stats.isFile()) return "device";
    return stats.size > MAX_BOT_BYTES
      ? `${stats.size} bytes, ${stats.mtimeMs}`
      : hashOf([readFileSync(path)]).slice(0, 32);
  } catch {
    return "absent";
  }
}

/** Fingerprints by path. */
export type Fingerprints = Record<string, string>;

/** The first path that is no longer as it was. */
export function findChanged(known: Fingerprints): string | undefined {
  return Object.keys(known).find((path) => fingerprintOf(path) !== known[path]);
}
