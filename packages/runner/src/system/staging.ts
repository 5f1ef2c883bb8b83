import { chmodSync, existsSync, linkSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";
import { IS_WINDOWS } from "./child-processes";

/** Makes a folder that the sandbox's user can read, whatever the umask. */
export function makeFolder(path: string, mode = 0o755): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
  chmodSync(path, mode);
}

/** Writes a file that the sandbox's user can read and run. A bot's folder may hold programs of its own. */
export function writeStaged(path: string, content: Uint8Array | string): void {
  makeFolder(dirname(path));
  writeFileSync(path, content);
  chmodSync(path, 0o755);
}

/** Writes a snapshot's files into `folder`. A snapshot may have come over a network, so its paths are checked. */
export function stageFiles(
  { files, emptyFolders = [] }: { files: Record<string, Uint8Array>; emptyFolders?: readonly string[] },
  folder: string,
): void {
  const inside = (path: string): string => {
    if (!isAbsolute(path) && !path.split(/[\\/]/).includes("..")) return join(folder, path);
    throw new InputError(`its file ${quote(path)} lies outside its folder.`, "broken-bot");
  };
  makeFolder(folder);
  for (const [path, content] of Object.entries(files)) writeStaged(inside(path), content);
  for (const path of emptyFolders) makeFolder(inside(path));
}

/** Links all that `original` holds into `copy`, where that has nothing of the same name. */
export function linkNeighbours(original: string, copy: string): void {
  const own = new Map(readdirSync(copy, { withFileTypes: true }).map((entry) => [entry.name, entry]));
  try {
    for (const entry of readdirSync(original, { withFileTypes: true })) {
      const [target, link] = [join(original, entry.name), join(copy, entry.name)];
      if (own.get(entry.name)?.isDirectory()) linkNeighbours(target, link);
      if (own.has(entry.name)) continue;
      // Windows lets every user make these two kinds of link.
      if (IS_WINDOWS && entry.isFile()) linkSync(target, link);
      else symlinkSync(target, link, "junction");
    }
  } catch {
    // The folder cannot be listed, or this disk has no links. The bot then finds only its own files.
  }
}
