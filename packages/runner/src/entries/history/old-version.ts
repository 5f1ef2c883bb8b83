// `git:REVISION:PATH`: a file or a folder as it was committed.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import { isInside, portablePath } from "@arena/support/files";
import { nearest, quote } from "@arena/support/text";
import { brokenBot } from "../../languages/errors";
import { checkOut, git, isAt, listFiles, type StoredFile } from "./check-out";

/** A path at a revision, and where its files have been put. */
export interface OldVersion {
  /** As the user wrote it. */
  revision: string;
  /** As the user wrote it. */
  path: string;
  /** The copy of that file or folder. */
  copy: string;
  /** The absolute path that `copy` stands for. */
  original: string;
  /** The copy of the working directory, if the revision has that. */
  cwd: string | undefined;
}

/** A revision may have a colon of its own between braces, as in `main@{10:30}`. */
export function parseGitEntry(entry: string): { revision: string; path: string } {
  const [, revision, path] = /^git:((?:[^:{]|\{[^}]*\})+):(.+)$/s.exec(entry) ?? [];
  if (!path) throw brokenBot("expected git:REVISION:PATH, such as git:HEAD:mine.ts or git:v1:bots/mine.");
  return { revision, path };
}

/** A path that may be gone by now, with its links resolved as git resolves them, and the nearest folder that is left. */
function locate(path: string): { real: string; folder: string } {
  let folder = path;
  while (folder !== dirname(folder) && !(existsSync(folder) && statSync(folder).isDirectory()))
    folder = dirname(folder);
  const real = realpathSync.native(folder);
  return { real: join(real, relative(folder, path)), folder: real };
}

function findTop(folder: string): string {
  const explain = (complaint: string) =>
    complaint.startsWith("not a git repository") ? `${folder} is not in a git repository.` : undefined;
  return resolve(git(folder, ["rev-parse", "--show-toplevel"], { explain }).replace(/\n$/, ""));
}

function findTree(top: string, revision: string): string {
  const explain = (complaint: string): string => {
    const isEmpty = git(top, ["rev-list", "--all", "--max-count=1"]) === "";
    const advice = isEmpty ? "It has no commits yet." : complaint || '"git log --oneline" lists them.';
    return `the repository ${top} has no revision ${quote(revision)}. ${advice}`;
  };
  const words = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{tree}`];
  return git(top, words, { explain }).trim();
}

function explainMissing(files: readonly StoredFile[], top: string, path: string, cwd: string): string {
  const name = basename(path);
  const folder = portablePath(top, dirname(path));
  const depth = folder === "" ? 0 : folder.split("/").length;
  const neighbours = files.filter((file) => isAt(file, folder)).map((file) => file.path.split("/")[depth]);
  const moved = files.find((file) => posix.basename(file.path) === name);
  if (moved) return `Did you mean ${relative(cwd, join(top, moved.path))}?`;
  if (existsSync(path)) return "It had not been committed by then.";
  const close = nearest(name, [...new Set(neighbours.filter(Boolean))]);
  return close ? `Did you mean ${relative(cwd, join(dirname(path), close))}?` : "";
}

/**
 * Fetches what a `git:` entry names. Its path starts at `cwd` as any other does or, failing that, at the top of the
 * repository, as git's own do.
 */
export function fetchOldVersion(entry: string, cwd: string): OldVersion {
  const { revision, path } = parseGitEntry(entry);
  const { real, folder } = locate(resolve(cwd, path));
  const here = locate(cwd).real;
  const top = findTop(folder);
  const files = listFiles(top, findTree(top, revision));
  // A file that is here, but was not committed, must not be taken for another of its name.
  const mayStartAtTop = !isAbsolute(path) && !path.startsWith(".") && !existsSync(real);
  const original = [real, ...(mayStartAtTop ? [resolve(top, path)] : [])].find((candidate) => {
    const stored = portablePath(top, candidate);
    return files.some((file) => isAt(file, stored));
  });
  if (original === undefined) {
    const advice = explainMissing(files, top, real, here);
    throw brokenBot(`there is no such file or folder in ${revision}. ${advice}`.trimEnd());
  }
  const oldTop = checkOut(top, files, original);
  const copyOf = (today: string): string => join(oldTop, relative(top, today));
  const oldCwd = isInside(here, top) && existsSync(copyOf(here)) ? copyOf(here) : undefined;
  return { revision, path, copy: copyOf(original), original, cwd: oldCwd };
}
