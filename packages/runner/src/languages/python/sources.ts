// What can be told of Python sources from their text alone: no entry's code runs while it is inspected.
import { decodeText } from "@arena/support/text";

const MAX_PACKAGE_DEPTH = 32;

/** The modules that a Python file may import, as dotted names. A relative one starts with its dots. */
function pythonModules(text: string): string[] {
  const names = (list: string): string[] =>
    list
      .replace(/#.*/g, "")
      .split(",")
      .flatMap((part) => /[\p{L}\p{N}_.]+/u.exec(part)?.[0] ?? []);
  const imports = text.matchAll(
    /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]*(\([^)]{0,4000}\)|[ \t*][^\n;]*)/gm,
  );
  return [...imports].flatMap(([, from, list]) => {
    if (from === undefined) return names(list);
    return [from, ...names(list).map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))];
  });
}

/** The files that a dotted name may load, relative to where the search starts. */
function pythonFiles(module: string): string[] {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const up = "../".repeat(Math.max(0, dots - 1));
  const parts = module.slice(dots).split(".", MAX_PACKAGE_DEPTH).filter(Boolean);
  return parts.flatMap((_, index) => {
    const path = up + parts.slice(0, index + 1).join("/");
    return [`${path}.py`, `${path}/__init__.py`];
  });
}

/** The relative paths of the files that a source may import. */
export function importedFiles(text: string): string[] {
  return pythonModules(text).flatMap(pythonFiles);
}

/** PEP 263: a comment on the first line, or on the second below a blank line or a comment. */
const DECLARATION = /^((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;
const UTF_8 = /^utf[-_]?8/i;

/** A source that declares an encoding keeps its bytes, for Python to read. Any other becomes UTF-8. */
export function cleanPythonSource(content: Buffer): Buffer {
  // Latin-1 gives every byte back as it was, so this changes only line endings.
  const bytes = decodeText(content.toString("latin1"));
  const declared = DECLARATION.exec(bytes)?.[2];
  if (declared && !UTF_8.test(declared)) return Buffer.from(bytes, "latin1");
  // An editor that saves with a byte-order mark, or as UTF-16, leaves a declaration that is no longer true.
  const mend = (all: string, before: string, name: string): string =>
    UTF_8.test(name) ? all : `${before}utf-8`;
  return Buffer.from(decodeText(content).replace(DECLARATION, mend));
}
