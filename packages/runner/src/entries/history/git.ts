import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { InputError } from "@arena/game";
import { brokenBot } from "../../languages/errors";
import { cleanEnvironment } from "../../system/child-processes";

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
/** With these, writing an index of our own runs no hook, leaves nothing in the repository and skips no file. */
const SETTINGS = [
  `core.hooksPath=${devNull}`,
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.sparseCheckout=false",
];

interface GitOptions {
  input?: string;
  /** An index to use in place of the repository's. */
  indexFile?: string;
  /** Words a failure, given git's own words. */
  explain?(complaint: string): string | undefined;
}

/**
 * Runs git in a folder, and gives its output. The variables that git sets for its hooks are not passed on.
 *
 * @throws An `InputError` with the code "broken-bot" if it fails.
 */
export function git(cwd: string, words: string[], { input, indexFile, explain }: GitOptions = {}): string {
  const { error, status, stdout, stderr } = spawnSync(
    "git",
    [...SETTINGS.flatMap((setting) => ["-c", setting]), ...words],
    {
      cwd,
      input,
      env: { ...cleanEnvironment(), LC_ALL: "C", GIT_INDEX_FILE: indexFile },
      encoding: "utf8",
      maxBuffer: MAX_OUTPUT_BYTES,
      windowsHide: true,
    },
  );
  if (Object(error).code === "ENOENT") {
    throw new InputError("a git: entry needs git, which is not on the PATH. Install it.", "missing-program");
  }
  if (status === 0) return stdout;
  const complaint = stderr?.trim().replace(/^(fatal|error): /, "") || (error?.message ?? "");
  throw brokenBot(explain?.(complaint) ?? `git says: ${complaint}`);
}
