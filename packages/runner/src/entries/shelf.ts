import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { remove } from "@arena/support/files";
import type { Snapshot } from "../languages/snapshot";

const MEMORY_BYTES = 256 * 2 ** 20;

/** It has a function to itself so that the getter keeps no files alive. They stay only while they are in use. */
function withFilesIn(path: string, rest: Omit<Snapshot, "files">): Snapshot {
  let loaded: WeakRef<Snapshot["files"]> | undefined;
  return {
    ...rest,
    get files() {
      const files: Snapshot["files"] = loaded?.deref() ?? deserialize(readFileSync(path));
      loaded = new WeakRef(files);
      return files;
    },
  };
}

/** Holds a run's snapshots: the first in memory, and the rest on the disk, so that their total size needs no limit. */
export class Shelf {
  #bytes = 0;
  #folder: string | undefined;

  constructor(private readonly memoryBytes = MEMORY_BYTES) {}

  /** @returns An equal snapshot, to use in its place until {@link clear}. */
  keep(snapshot: Snapshot): Snapshot {
    const { files, ...rest } = snapshot;
    for (const file of Object.values(files)) this.#bytes += file.length;
    if (this.#bytes <= this.memoryBytes) return snapshot;
    this.#folder ??= mkdtempSync(join(tmpdir(), "arena-"));
    const path = join(this.#folder, snapshot.hash);
    writeFileSync(path, serialize(files));
    return withFilesIn(path, rest);
  }

  clear(): void {
    if (this.#folder) remove(this.#folder);
  }
}
