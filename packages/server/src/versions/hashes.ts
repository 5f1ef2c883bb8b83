import { extname } from "node:path";
import { isSource } from "@arena/runner/internal";
import { sha256 } from "../core/secrets";

const MAX_SOURCE_BYTES = 2 ** 20;

// Every pattern also takes a text or a comment that is never closed, which keeps the search linear.
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const TEMPLATE = "`[^`]*`?";
/** In each, the first group is what is kept. */
const PYTHON = new RegExp(`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|(${QUOTED})|#.*`, "g");
const LIKE_C = new RegExp(String.raw`(${QUOTED}|${TEMPLATE})|//.*|/\*[^]*?(?:\*/|$)`, "g");

function bareCode(path: string, bytes: Uint8Array): string {
  const comments = extname(path).toLowerCase() === ".py" ? PYTHON : LIKE_C;
  return new TextDecoder().decode(bytes).replace(comments, "$1").replace(/\s+/g, "");
}

/** What two bots share if their sources differ only in comments, spaces and the files' names. Null without a source. */
export function textHashOf(files: Record<string, Uint8Array>): string | null {
  const hashes = Object.entries(files)
    .filter(([path]) => isSource(path))
    .map(([path, bytes]) => sha256(bytes.length > MAX_SOURCE_BYTES ? bytes : bareCode(path, bytes)));
  return hashes.length > 0 ? sha256(hashes.sort().join()) : null;
}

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
