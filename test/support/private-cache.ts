import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives a test run an empty build cache, outside the checkout, in place of the user's own. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "arena-cache-"));
  process.env.ARENA_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
