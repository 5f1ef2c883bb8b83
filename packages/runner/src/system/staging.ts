import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "@arena/game";
import { quote } from "@arena/game/internal/text";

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

/** Links a loose script's neighbours beside its copy, since scripts look for things next to themselves. */
export function linkNeighbours(origin: string, folder: string): void {
  for (const name of existsSync(origin) ? readdirSync(origin) : []) {
    try {
      symlinkSync(join(origin, name), join(folder, name));
    } catch {
      // The snapshot has a file of that name, which wins, or this system does not allow links.
    }
  }
}
