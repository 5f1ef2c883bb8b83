import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** A version manager's shim takes ten times as long to start as Python does, and hundreds of tests start it. */
function skipPythonShim() {
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  }).stdout?.trim();
  const folders = process.env.PATH.split(delimiter);
  if (python && !folders.includes(dirname(python)))
    process.env.PATH = [dirname(python), ...folders].join(delimiter);
}

/** Gives a test run an empty build cache, outside the checkout, in place of the user's own. */
export default function setup() {
  skipPythonShim();
  const folder = mkdtempSync(join(tmpdir(), "arena-cache-"));
  process.env.ARENA_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
