import { createHash } from "node:crypto";

/** A SHA-256 hash of a list. Each part's length goes in too, so that no two lists share one by regrouping. */
export function hashOf(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex");
}
