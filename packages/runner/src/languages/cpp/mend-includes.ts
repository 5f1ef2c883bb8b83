// An #include that works in its author's editor may not work here: Windows ignores letter case and takes backslashes,
// and a project's settings add include/ to the search. Such lines are corrected in the bot's copy.
import { basename, dirname, posix, resolve } from "node:path";
import { isFile, portablePath } from "@arena/support/files";
import { compareText } from "@arena/support/text";
import type { UnreadBot } from "../driver";
import { isCpp, isHeader } from "./sources";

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
