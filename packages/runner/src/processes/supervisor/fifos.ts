import { spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync } from "node:fs";
import { join } from "node:path";
import { remove } from "@arena/support/files";

/** The first batch is enough for one match, which is all that many runs play. */
const BATCH = { first: 12, later: 48 };

/**
 * Makes pipes that have plain descriptors at both ends, which Node's own do not: the playing thread can then
 * block on them directly. Each is a FIFO that is used once and has no name by the time a bot starts. Linux only.
 */
export class Fifos {
  readonly #spare: number[] = [];
  #batch = BATCH.first;

  constructor(private readonly folder: string) {}

  /** Whether `count` pipes can be had. They cannot where `mkfifo` is missing. */
  has(count: number): boolean {
    if (this.#spare.length < count) this.#refill();
    return this.#spare.length >= count;
  }

  /** A new pipe, with one end that does not block if that is asked for. */
  open(nonBlocking?: "read" | "write"): { read: number; write: number } {
    const both = this.#spare.pop() as number;
    const end = (name: string, access: number): number =>
      openSync(`/proc/self/fd/${both}`, access | (nonBlocking === name ? constants.O_NONBLOCK : 0));
    const pipe = { read: end("read", constants.O_RDONLY), write: end("write", constants.O_WRONLY) };
    closeSync(both);
    return pipe;
  }

  #refill(): void {
    const folder = mkdtempSync(join(this.folder, "fifos-"));
    const paths = Array.from({ length: this.#batch }, (_, index) => join(folder, String(index)));
    this.#batch = BATCH.later;
    // Open to all, so that a sandboxed bot under another user id can reopen its own as /dev/stderr.
    if (spawnSync("mkfifo", ["-m", "666", ...paths]).status === 0) {
      this.#spare.push(...paths.map((path) => openSync(path, "r+")));
    }
    remove(folder);
  }
}
