import { isAbsolute, normalize, sep } from "node:path";
import { compareText } from "@arena/support/text";

export function isPattern(entry: string): boolean {
  return /[*?]/.test(entry);
}

/** The files and folders that a pattern matches, in order. Only `*`, `**` and `?` are special in it. */
export async function expandPattern(pattern: string, cwd: string): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  const portable = pattern.split(sep).join("/");
  // Brackets are common in the names of downloads, such as "class (1)".
  const matches = globSync(portable.replace(/[()[\]{}!+@|]/g, "\\$&"), {
    cwd,
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
  });
  return matches.map((path) => normalize(path.replace(/\/$/, ""))).sort(compareText);
}
