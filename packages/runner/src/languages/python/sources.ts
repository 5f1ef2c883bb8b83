// Finds the files that a source refers to, from its text alone: no entry's code runs while it is inspected.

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
