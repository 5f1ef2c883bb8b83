// A bot opens its data by paths that worked for its author: from the project's top folder, where it now runs in src/,
// or as Windows reads them, in any letter case and with backslashes. Links make those paths work in its copy too.
import { existsSync, linkSync, realpathSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";
import { isInside } from "@arena/support/files";
import { MAX_FILES, MAX_NAME_BYTES } from "../system/limits";
import type { CopiedBot } from "./driver";
import { isSource } from "./drivers";
import { type Snapshot, textOf } from "./snapshot";

/** Text after a quote or, in a compiled program, after the end of another string. */
const QUOTED = /(?<=["'`\0])[^"'`\0\n]{1,200}/g;

type BotFiles = Pick<Snapshot, "files" | "main" | "emptyFolders">;

/** The texts in some code that may be paths. */
export function quotedTexts(code: string): string[] {
  return code.match(QUOTED) ?? [];
}

/** The folders that a relative path leads through, outermost first, and then the path itself. */
export function withFolders(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [path] : [...withFolders(folder), path];
}

/** Each path that a bot's code spells out, with the data file or folder that it means. A folder precedes its files. */
export function findDataPaths({ files, main, emptyFolders = [] }: BotFiles): Map<string, string> {
  const names = Object.keys(files);
  const code = names.filter((path) => path === main || isSource(path));
  const data = [...names.filter((path) => path !== main && !isSource(path)), ...emptyFolders];
  const byLowerCase = new Map(data.flatMap(withFolders).map((path) => [path.toLowerCase(), path]));
  const meanings = new Map<string, string>();
  // Where the main file is a manifest, the sources and the data beside them are in src/.
  const starts = [...withFolders(main).reverse().slice(1), ".", posix.join(posix.dirname(main), "src")];
  const note = (spelling: string): boolean => {
    const path = spelling.replaceAll("\\", "/");
    const found = starts.map((start) => byLowerCase.get(posix.join(start, path).toLowerCase())).find(Boolean);
    if (found && meanings.size < MAX_FILES) meanings.set(spelling, found);
    return found !== undefined;
  };
  for (const path of data.length > 0 ? code : []) {
    for (const text of new Set(quotedTexts(textOf(files[path])))) {
      const parts = text.replaceAll("\\\\", "\\").replace(/^\.\//, "").split("/");
      parts.every((part, index) => part === ".." || note(parts.slice(0, index + 1).join("/")));
    }
  }
  return meanings;
}

/** Links each such path that does not work as it is. `home` holds the bot's copy. */
export function linkDataPaths({ home, main, dataPaths }: CopiedBot): void {
  const cwd = dirname(main);
  for (const [spelling, meaning] of dataPaths) {
    const [link, target] = [join(cwd, spelling), join(home, meaning)];
    if (existsSync(link) || !existsSync(dirname(link))) continue;
    const folder = realpathSync(dirname(link));
    const canBeMade = statSync(folder).isDirectory() && Buffer.byteLength(basename(link)) <= MAX_NAME_BYTES;
    if (!canBeMade || !isInside(folder, home)) continue;
    // Windows lets every user make these two kinds of link.
    if (statSync(target).isFile()) linkSync(target, join(folder, basename(link)));
    else symlinkSync(relative(folder, target) || ".", join(folder, basename(link)), "junction");
  }
}
