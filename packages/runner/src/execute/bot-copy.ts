import { readFileSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { isInside, portablePath } from "@arena/support/files";
import type { Snapshot } from "../languages/snapshot";
import { linkNeighbours, stageFiles, writeStaged } from "../system/staging";

/** How many folders above its own files a loose script can look into, as with `../lib`. */
const LINKED_PARENTS = 2;

/** A bot's files in a folder of the session. A loose script also gets links to what lies around its source. */
export class BotCopy {
  /** Where the snapshot's paths start. */
  readonly home: string;
  /** The folder of the author's that `root` stands for, if it is linked. */
  readonly #original: string | undefined;
  readonly #ownFiles: ReadonlySet<string>;
  readonly #readsFile: string;
  #readBytes = 0;

  /** @param root - A new folder, which will hold all of it. */
  constructor(
    snapshot: Snapshot,
    private readonly root: string,
    mayLookAround: boolean,
  ) {
    this.home = root;
    this.#readsFile = `${root}-reads`;
    this.#ownFiles = new Set(Object.keys(snapshot.files));
    if (snapshot.origin && mayLookAround) {
      const originalHome = resolve(snapshot.origin, posix.relative(posix.dirname(snapshot.main), "."));
      this.#original = resolve(originalHome, "../".repeat(LINKED_PARENTS));
      this.home = join(root, relative(this.#original, originalHome));
    }
    stageFiles(snapshot, this.home);
    if (this.#original) linkNeighbours(this.#original, root);
  }

  /** Makes the file in which the bot reports what it reads. */
  createReadsFile(): string {
    writeStaged(this.#readsFile, "");
    return this.#readsFile;
  }

  /** The paths outside its snapshot that the bot has reported since the last call, as its author knows them. Null is a program that it started. */
  newReads(): (string | null)[] {
    if (statSync(this.#readsFile).size === this.#readBytes) return [];
    const unread = readFileSync(this.#readsFile).subarray(this.#readBytes);
    this.#readBytes += unread.lastIndexOf("\n") + 1;
    const lines = unread.toString().split("\n").slice(0, -1);
    return lines.flatMap((line) => {
      const path: string | null = JSON.parse(line);
      if (path === null) return [null];
      if (/^\/(proc|sys|dev)\//.test(path)) return [];
      if (!isInside(path, dirname(this.root))) return [path];
      const isLinked = isInside(path, this.root) && !this.#ownFiles.has(portablePath(this.home, path));
      return this.#original && isLinked ? [join(this.#original, relative(this.root, path))] : [];
    });
  }
}
