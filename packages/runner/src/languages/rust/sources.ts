// What can be told of Rust sources from their text.
import { parse } from "node:path";

export const isRust = (name: string): boolean => /\.rs$/i.test(name);

/** The files that a source may bring in, from its own folder or from the one that is named after it. */
export function filesNamed(text: string, path = ""): string[] {
  const modules = [...text.matchAll(/^(?![ \t]*\/\/).*?\bmod\s+(\w+)\s*;/gm)].flatMap(([, name]) => [
    `${name}.rs`,
    `${name}/mod.rs`,
  ]);
  const paths = [...text.matchAll(/(?:#\[path\s*=|\binclude(?:_str|_bytes)?!\s*\()\s*"([^"\n]+)"/g)].map(
    ([, name]) => name,
  );
  return [...modules, ...paths, ...(path ? modules.map((name) => `${parse(path).name}/${name}`) : [])];
}
