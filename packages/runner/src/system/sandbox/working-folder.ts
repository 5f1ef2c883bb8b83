// Programs expect to write in their working directory: a log, or a cache. A bot's own folder is shared by all its
// matches and must stay as it is, so each box gets a likeness of it in /tmp, made of real folders and links to its files.
import { readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";

export const WORKING_FOLDER = "/tmp/work";
/** Each link slows the start of every match a little. */
const MAX_LINKS = 500;

/** Bubblewrap's arguments to make the likeness of `home`, or undefined if that holds too many files. */
export function linkIntoWorkingFolder(home: string): string[] | undefined {
  const steps: string[][] = [];
  const folders = [""];
  for (const folder of folders) {
    steps.push(["--dir", join(WORKING_FOLDER, folder)]);
    for (const entry of readdirSync(join(home, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? readlinkSync(join(home, path)) : join(home, path);
      if (entry.isDirectory()) folders.push(path);
      else steps.push(["--symlink", target, join(WORKING_FOLDER, path)]);
    }
    if (steps.length > MAX_LINKS) return undefined;
  }
  return steps.flat();
}
