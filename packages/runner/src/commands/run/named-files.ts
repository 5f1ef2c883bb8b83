// Nothing tells Arena what a compiled program or a command opens. The paths that its code spells out stand in for that.

import { readFileSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { isFile, isInside } from "@arena/support/files";
import { namesOnDisk } from "../../entries/clutter";
import { quotedTexts } from "../../languages/data-paths";
import { type Snapshot, textOf } from "../../languages/snapshot";
import { type Fingerprints, fingerprintOf } from "../../system/hash";
import { MAX_FILES } from "../../system/limits";

const MOST_LOOKS = 100_000;

/** When a file was last written, or nothing if it is not there. */
export function changedAt(path: string): number | undefined {
  return isFile(path) ? statSync(path).mtimeMs : undefined;
}

/** A name such as "data/level-%d.txt" is finished as the bot plays, so its folder stands for it. */
function pathsMeantBy(text: string): string[] {
  const [fixed] = text.replaceAll(/\\+/g, "/").split(/[%{$]/);
  return [fixed, fixed.slice(0, fixed.lastIndexOf("/") + 1)].filter((path) => /[^./]/.test(path));
}

/**
 * The data that a bot's code names, with all that is in a named folder.
 *
 * @param results - The results folder, which changes with every run, and so is left out.
 */
export function fingerprintNamedFiles(snapshot: Snapshot, cwd: string, results: string): Fingerprints {
  const scripts = (snapshot.command ?? []).map((word) => resolve(cwd, word));
  const code = [
    ...Object.values(snapshot.files),
    ...scripts.filter((path) => isInside(path, cwd) && isFile(path)).map((path) => readFileSync(path)),
  ];
  const texts = new Set(code.flatMap((content) => quotedTexts(textOf(content))).flatMap(pathsMeantBy));
  // A program also names the system's own files, by their whole paths.
  const paths = new Set(
    [...texts].flatMap((text) => (text.startsWith("/") && !isInside(text, cwd) ? [] : resolve(cwd, text))),
  );
  const named: Fingerprints = {};
  let room = MAX_FILES;
  for (const path of paths) {
    if (room === 0) break;
    if (isInside(path, resolve(results)) || isInside(resolve(results), path)) continue;
    // Links can make a tree of folders endless.
    if (paths.size < MOST_LOOKS) for (const name of namesOnDisk(path)) paths.add(join(path, name));
    // Data that is missing today may be there tomorrow.
    if (!isFile(path) && !/^\.[a-z]{2,5}$/.test(extname(path))) continue;
    named[path] = fingerprintOf(path);
    room--;
  }
  return named;
}
