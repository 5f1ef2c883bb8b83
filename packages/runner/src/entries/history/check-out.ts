// Has git write a revision's files into the cache, where they are read as any other bot's are.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { devNull } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { InputError } from "@arena/game";
import { describeFileError, isInside, megabytes, portablePath, remove, rename } from "@arena/support/files";
import { brokenBot } from "../../languages/errors";
import { cacheFolder } from "../../system/cache-folder";
import { cleanEnvironment } from "../../system/child-processes";
import { hashOf } from "../../system/hash";

const MAX_FILES = 10_000;
const MAX_BYTES = 256 * 2 ** 20;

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

/** A file of a revision. Its path starts at the repository's top, and has forward slashes. */
export interface StoredFile {
  path: string;
  mode: string;
  id: string;
  bytes: number;
}

/** All the files of a tree, apart from submodules. */
export function listFiles(top: string, tree: string): StoredFile[] {
  const lines = git(top, ["ls-tree", "-r", "-l", "-z", tree]).matchAll(/(\d+) blob (\w+) +(\d+)\t([^\0]+)/g);
  return [...lines].map(([, mode, id, bytes, path]) => ({ path, mode, id, bytes: Number(bytes) }));
}

/** Whether a file is, or lies in, `path`. The top is "". */
export function isAt(file: StoredFile, path: string): boolean {
  return path === "" || file.path === path || file.path.startsWith(`${path}/`);
}

/** The steps up and down that lead from one path to another. */
function stepsBetween(from: string[], to: string[]): number {
  const shared = from.findIndex((part, depth) => part !== to[depth]);
  return from.length + to.length - 2 * (shared < 0 ? from.length : shared);
}

/** The files at `path`, and the others too, since a bot may import any. In a huge repository, the nearest that fit. */
function filesAround(all: readonly StoredFile[], path: string): StoredFile[] {
  const chosen = all.filter((file) => isAt(file, path));
  let bytes = chosen.reduce((sum, file) => sum + file.bytes, 0);
  if (chosen.length > MAX_FILES || bytes > MAX_BYTES)
    throw brokenBot(`it is past the limit of ${MAX_FILES} files or ${megabytes(MAX_BYTES)}.`);
  const others = all
    .filter((file) => !isAt(file, path))
    .map((file) => ({ file, steps: stepsBetween(path.split("/"), file.path.split("/")) }))
    .sort((a, b) => a.steps - b.steps || a.file.bytes - b.file.bytes);
  for (const { file } of others) {
    if (chosen.length === MAX_FILES || bytes + file.bytes > MAX_BYTES) continue;
    chosen.push(file);
    bytes += file.bytes;
  }
  return chosen;
}

/** Git writes the files, from an index of our own, so that links, run bits and large-file storage work as in a clone. */
function writeFiles(top: string, listing: string, folder: string, name: string): void {
  const draft = mkdtempSync(`${folder}-`);
  try {
    const indexFile = join(draft, ".arena-index");
    git(top, ["update-index", "-z", "--index-info"], { indexFile, input: listing });
    git(top, ["checkout-index", "--all", `--prefix=${join(draft, name)}/`], { indexFile });
    remove(indexFile);
    rename(draft, folder);
  } catch (error) {
    // Another run may have been first.
    if (!existsSync(folder)) throw error;
  } finally {
    remove(draft);
  }
}

/** Installed packages are seldom committed, so an old version gets today's. */
function linkPackages(from: string, top: string, copy: string): void {
  for (let folder = from; folder !== dirname(folder); folder = dirname(folder)) {
    const packages = join(folder, "node_modules");
    const place = isInside(folder, top) ? join(copy, relative(top, folder)) : dirname(copy);
    const link = join(place, "node_modules");
    if (!existsSync(packages) || existsSync(link) || !existsSync(place)) continue;
    remove(link);
    symlinkSync(packages, link, "junction");
  }
}

/**
 * Makes a copy of a repository as it was, unless the cache has it.
 *
 * @param path - The absolute path of the file or folder that is wanted.
 * @returns The folder that stands for `top`.
 */
export function checkOut(top: string, files: readonly StoredFile[], path: string): string {
  const listing = filesAround(files, portablePath(top, path))
    .map((file) => `${file.mode} ${file.id}\t${file.path}\0`)
    .sort()
    .join("");
  const cache = join(cacheFolder(), "history");
  // A folder's name can decide which of its files is the bot.
  const name = basename(top) || "top";
  try {
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    const folder = join(realpathSync(cache), hashOf([top, listing]).slice(0, 20));
    if (!existsSync(folder)) writeFiles(top, listing, folder, name);
    linkPackages(path, top, join(folder, name));
    return join(folder, name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `cannot write in ${cache}: ${describeFileError(error)}. Set ARENA_CACHE to another folder.`,
      "cannot-write",
    );
  }
}
