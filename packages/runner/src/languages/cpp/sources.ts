// Finds the files that a source refers to, from its text alone: no entry's code runs while it is inspected.
import { basename, dirname, posix, resolve } from "node:path";
import { endingOf, isFile, portablePath } from "@arena/support/files";
import { compareText } from "@arena/support/text";
import type { UnreadBot } from "../driver";
import { type Snapshot, textOf } from "../snapshot";

export const CPP_ENDINGS = [".cpp", ".cc", ".cxx"];
export const HEADER_ENDINGS = [".h", ".hh", ".hpp"];

const isCpp = (path: string): boolean => CPP_ENDINGS.includes(endingOf(path));
const isHeader = (path: string): boolean => HEADER_ENDINGS.includes(endingOf(path));

/** The paths in a C++ file's `#include "..."` lines. */
export function cppIncludes(text: string): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(([, path]) => path);
}

/** The sources that would go with a header: `board.cpp` for `board.h`. */
export function companionsOf(header: string): string[] {
  return isHeader(header) ? CPP_ENDINGS.map((ending) => header.replace(/\.\w+$/, ending)) : [];
}

/**
 * The files to compile: the main source, and the source beside each header that is included.
 * A folder's other sources are left out, since they are often older versions of the bot.
 */
export function compilationUnits({ files, main }: Snapshot): string[] {
  const reached = new Set([main]);
  const included = new Set<string>();
  for (const path of reached) {
    for (const include of cppIncludes(textOf(files[path]))) {
      const target = [path, main]
        .map((from) => posix.join(posix.dirname(from), include))
        .find((one) => Object.hasOwn(files, one));
      if (target === undefined) continue;
      included.add(target);
      for (const next of [target, ...companionsOf(target)]) if (Object.hasOwn(files, next)) reached.add(next);
    }
  }
  return [...reached].filter((path) => path === main || (isCpp(path) && !included.has(path)));
}

/** The functions that a source defines for other files to call, as far as its text shows. */
function functionsDefined(source: Uint8Array): string[] {
  const definitions =
    /^(?!static|inline|template)\w[^\n(){};=]{0,200}?[ *&]([\w:]{1,100}) ?\([^;{}()]{0,400}\)\s{0,20}\{/gm;
  return [...textOf(source).matchAll(definitions)].map(([, name]) => name);
}

/**
 * The sources to add if the {@link compilationUnits} do not link by themselves: all others but tests, build tools' own
 * and older versions, which define again what the bot has already.
 */
export function spareUnits({ files }: Snapshot, units: readonly string[]): string[] {
  const sources = Object.keys(files).filter(isCpp);
  const taken = new Set(["main", ...units.flatMap((unit) => functionsDefined(files[unit]))]);
  const includes = sources.flatMap((path) => cppIncludes(textOf(files[path])));
  const included = new Set(includes.map((path) => posix.basename(path)));
  return sources
    .filter((path) => !units.includes(path) && !included.has(posix.basename(path)))
    .filter((path) => !/(^|\/)(tests?|CMakeFiles)\/|_test\.\w+$/i.test(path))
    .filter((path) => !functionsDefined(files[path]).some((name) => taken.has(name)))
    .sort();
}

// An #include that works in its author's editor may not work here: Windows ignores letter case and takes backslashes,
// and a project's settings add include/ to the search. Such lines are corrected in the bot's copy.

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<([^>\n]+)>)/gm;

/** Corrects the includes of every source that the main file reaches. `kitHeaders` are the names of the kits' headers. */
export function mendIncludes({ main, files }: UnreadBot, kitHeaders: readonly string[]): void {
  const known = files.paths().sort((a, b) => a.length - b.length || compareText(a, b));
  const byName = new Map<string, string[]>();
  for (const path of known) {
    const name = basename(path).toLowerCase();
    byName.set(name, [...(byName.get(name) ?? []), path]);
  }
  // Any source in a folder may turn out to be needed.
  const reached = new Set([main, ...known.filter(isCpp)]);

  const meaningOf = (from: string, written: string, isQuoted: boolean): string => {
    const portable = written.replaceAll("\\", "/");
    const name = posix.basename(portable).toLowerCase();
    if (kitHeaders.includes(name)) return name;
    const places = [from, main].map((source) => resolve(dirname(source), written));
    const exact = places.find(
      (path) => files.has(path) || (known.length === 0 && isFile(path) && files.allows(path)),
    );
    if (exact) {
      if (isQuoted) reached.add(exact);
      return written;
    }
    // Angle brackets mostly mean the system's headers, which a bot's own must not displace by chance.
    const ending =
      `${isQuoted ? "" : "/include"}/${posix.normalize(portable).replace(/^(\.\.\/)+/, "")}`.toLowerCase();
    const meant = byName
      .get(name)
      ?.find((path) => `/${portablePath(files.folder, path)}`.toLowerCase().endsWith(ending));
    if (!meant || meant === from || !isHeader(meant)) return written;
    reached.add(meant);
    return portablePath(dirname(from), meant);
  };

  for (const path of reached) {
    const text = files.add(path).toString();
    const mended = text.replace(INCLUDE, (line, start, quoted, angled) => {
      const meant = meaningOf(path, quoted ?? angled, quoted !== undefined);
      return meant === (quoted ?? angled) ? line : `${start}"${meant}"`;
    });
    if (mended !== text) files.set(path, Buffer.from(mended));
  }
}
