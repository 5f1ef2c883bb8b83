// Runs the command's bundle through V8's code cache. Compiling it afresh takes longer than a quick match.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { cacheFolder, startSpareProcess } from "@arena/runner/internal/launch";
import { replaceFile } from "@arena/support/files";

/** Filled in by the build. V8 itself checks only the length of the source that a cache was made from. */
declare const BUNDLE_HASH: string;

const PLAYING_COMMANDS = ["match", "compare", "tune", "check", "tournament"];
const bundle = join(__dirname, "arena.cjs");

// A cache holds just the functions that ran, so each command has its own.
const command = /^[a-z]{1,12}$/.exec(process.argv[2] ?? "")?.[0] ?? "help";

function cacheFile(): string {
  return join(cacheFolder(), "code", `${BUNDLE_HASH}-${process.version}-${process.arch}-${command}`);
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    // The cache is missing or cannot be written, which costs only time.
    return undefined;
  }
}

function save(): void {
  mkdirSync(dirname(cacheFile()), { recursive: true, mode: 0o700 });
  replaceFile(cacheFile(), (draft) => writeFileSync(draft, script.createCachedData()));
}

if (PLAYING_COMMANDS.includes(command)) startSpareProcess();
const cachedData = attempt(() => readFileSync(cacheFile()));
const source = `(function (require, __filename, __dirname) {${readFileSync(bundle, "utf8")}\n})`;
const script = new Script(source, { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) process.on("exit", (status) => status === 0 && attempt(save));
script.runInThisContext()(require, bundle, __dirname);
