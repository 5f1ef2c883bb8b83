import { extname } from "node:path";
import { sha256 } from "../core/secrets";

/**
 * What identifies a version: its own files, each with the SHA-256 of its bytes. Of a lone file's name only the
 * ending counts, so "bot (1).py" and a zip of it are the same as "bot.py".
 */
export function digestOf(files: readonly (readonly [path: string, hash: string])[]): string {
  const lines = files.map(
    ([path, hash]) => `${hash} ${files.length === 1 ? extname(path).toLowerCase() : path}`,
  );
  return sha256(lines.sort().join("\n"));
}
