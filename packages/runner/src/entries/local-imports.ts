// Finds the files that a source refers to, from its text alone: no entry's code runs while it is inspected.
import { posix } from "node:path";
import type { Snapshot } from "./snapshot";
import { languageOf } from "./sources";

/** The paths in a C++ file's `#include "..."` lines. */
export function cppIncludes(text: string): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)].map(([, path]) => path);
}

/** The sources that would go with a header: `board.cpp` for `board.h`. */
export function companionsOf(header: string): string[] {
  const stem = /^(.*)\.(h|hh|hpp)$/i.exec(header)?.[1];
  return stem === undefined ? [] : [".cpp", ".cc", ".cxx"].map((ending) => stem + ending);
}

/** The modules that a Python file may import, as dotted names. A relative one starts with its dots. */
export function pythonModules(text: string): string[] {
  const names = (list: string): string[] =>
    list
      .replace(/#.*/g, "")
      .split(",")
      .flatMap((part) => /[\p{L}\p{N}_.]+/u.exec(part)?.[0] ?? []);
  const imports = text.matchAll(
    /(?:^|;)[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]*(\([^)]{0,4000}\)|[ \t*][^\n;]*)/gm,
  );
  return [...imports].flatMap(([, from, list]) => {
    if (from === undefined) return names(list);
    return [from, ...names(list).map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
  });
}

/** The files that a dotted name may load, relative to where the search starts. */
export function pythonFiles(module: string): string[] {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const up = "../".repeat(Math.max(0, dots - 1));
  const parts = module.slice(dots).split(".").filter(Boolean);
  return parts.flatMap((_, index) => {
    const path = up + parts.slice(0, index + 1).join("/");
    return [`${path}.py`, `${path}/__init__.py`];
  });
}

/** The names, without endings, of the files beside it that a source refers to. */
export function siblingsUsed(path: string, text: string): string[] {
  const language = languageOf(path);
  const relative = (): string[] => [...text.matchAll(/["']\.\/([^"'\n]+)["']/g)].map(([, name]) => name);
  const used =
    language === "cpp"
      ? cppIncludes(text)
      : language === "python"
        ? pythonModules(text).flatMap(pythonFiles)
        : relative();
  return used.map((name) =>
    posix
      .normalize(name)
      .split("/")[0]
      .replace(/\.\w+$/, ""),
  );
}

/**
 * The files to compile: the main source, and the source beside each header that is included.
 * A folder's other sources are left out, since they are often older versions of the bot.
 */
export function compilationUnits({ files, main }: Snapshot): string[] {
  const reached = new Set([main]);
  const included = new Set<string>();
  for (const path of reached) {
    for (const include of cppIncludes(Buffer.from(files[path]).toString())) {
      const target = [path, main]
        .map((from) => posix.join(posix.dirname(from), include))
        .find((one) => one in files);
      if (target === undefined) continue;
      included.add(target);
      for (const next of [target, ...companionsOf(target)]) if (next in files) reached.add(next);
    }
  }
  return [...reached].filter((path) => path === main || (languageOf(path) === "cpp" && !included.has(path)));
}
