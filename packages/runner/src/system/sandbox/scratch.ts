// The folders that a box can write to. They are memory, so the kernel must hold each to a size.
import { join } from "node:path";
import { InputError } from "@arena/game";
import { findProgram } from "../find-program";
import { makeFolder } from "../staging";

/** Locks and queues between processes, such as those of Python's multiprocessing, are files in /dev/shm. */
const FOLDERS = ["/tmp", "/dev/shm"];

/** How to give a box its writable folders. */
interface Scratch {
  /** Words that go before bubblewrap's. */
  before: string[];
  /** Bubblewrap's arguments. */
  mounts: string[];
  /** The paths outside the box that they use. */
  needs: string[];
}

/** The path of a program that boxes are made with. */
export function requireProgram(name: string, debianPackage: string): string {
  const path = findProgram(name);
  if (path) return path;
  throw new InputError(
    `the sandbox needs ${name}, which is not on the PATH. Install the package ${debianPackage} ("apt install ${debianPackage}"). No bot was run.`,
    "no-sandbox",
  );
}

/** Has bubblewrap make the folders. */
export function sizedScratch(bytes: number): Scratch {
  const mounts = FOLDERS.flatMap((folder) => ["--size", String(bytes), "--tmpfs", folder]);
  return { before: [], mounts, needs: [] };
}

/** For a bubblewrap without --size: mounts the folders first, in a namespace that only this box is made in. */
export function mountedScratch(bytes: number, sessionFolder: string): Scratch {
  const places = FOLDERS.map((_, index) => join(sessionFolder, `scratch-${index}`));
  for (const place of places) makeFolder(place);
  const mount = (place: string): string => `"$0" -n -t tmpfs -o size=${bytes} tmpfs "${place}"`;
  const script = `${mount("$1")} && ${mount("$2")} && shift 2 && exec "$@"`;
  return {
    before: [
      ...[requireProgram("unshare", "util-linux"), "--map-root-user", "--mount", "--"],
      ...["/bin/sh", "-c", script, requireProgram("mount", "mount"), ...places],
    ],
    mounts: FOLDERS.flatMap((folder, index) => ["--bind", places[index], folder]),
    needs: places,
  };
}
