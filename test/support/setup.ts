import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { cacheFolder } from "../../packages/runner/src/system/cache-folder";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** pyenv's Python takes many times as long to start as the system's, and hundreds of tests start it. */
function preferSystemPython() {
  if (process.platform !== "linux" || !existsSync("/usr/bin/python3")) return;
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.endsWith("pyenv/shims"));
  process.env.PATH = folders.join(delimiter);
}

/** The tests' compiled bots, which are kept from run to run for a week. */
function keptBuilds() {
  const folder = join(cacheFolder(), "test-builds");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const madeAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt < Date.now() - WEEK_MS) rmSync(path, { recursive: true, force: true });
  }
  return folder;
}

/** Gives a test run a cache of its own, outside the checkout, in place of the user's. */
export default function setup() {
  preferSystemPython();
  const folder = mkdtempSync(join(tmpdir(), "arena-cache-"));
  symlinkSync(keptBuilds(), join(folder, "builds"), "junction");
  process.env.ARENA_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
