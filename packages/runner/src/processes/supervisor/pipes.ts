import { type ChildProcess, spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Wakeup } from "@arena/support/async";
import { remove } from "@arena/support/files";

/** A bot's standard input, output and error. */
export interface Pipes {
  readonly stdio: (number | "pipe")[];
  /** The descriptors that the playing thread uses by itself, if it can. */
  readonly fifos: { input: number; output: number } | null;
  /** Takes over once the child has been spawned, and gives its standard error. */
  attach(child: ChildProcess): Readable;
  /** Makes a blocked read return, even if something that escaped the kill still holds the pipe. */
  interrupt(): void;
  /** Sends a last line if there is room for it, and then the end of input. */
  endInput(line: string): void;
  close(): void;
  /** In place of all the rest, if no child could be spawned. */
  discard(): void;
}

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

export class FifoPipes implements Pipes {
  readonly stdio: number[];
  readonly fifos: { input: number; output: number };
  readonly #errors: number;
  #inputOpen = true;

  constructor(supply: Fifos) {
    const [input, output, errors] = [supply.open("write"), supply.open(), supply.open("read")];
    this.stdio = [input.read, output.write, errors.write];
    this.fifos = { input: input.write, output: output.read };
    this.#errors = errors.read;
  }

  attach(): Readable {
    this.stdio.forEach(closeSync);
    return new Socket({ fd: this.#errors, readable: true, writable: false });
  }

  interrupt(): void {
    const fd = openSync(`/proc/self/fd/${this.fifos.output}`, constants.O_WRONLY | constants.O_NONBLOCK);
    writeIfRoom(fd, "\n");
    closeSync(fd);
  }

  endInput(line: string): void {
    writeIfRoom(this.fifos.input, line);
    closeSync(this.fifos.input);
    this.#inputOpen = false;
  }

  close(): void {
    if (this.#inputOpen) closeSync(this.fifos.input);
    closeSync(this.fifos.output);
  }

  discard(): void {
    for (const fd of [...this.stdio, this.#errors]) closeSync(fd);
    this.close();
  }
}

function writeIfRoom(fd: number, text: string): void {
  try {
    writeSync(fd, text);
  } catch {
    // The pipe is full or has no reader, so nobody is waiting for this.
  }
}

/** The portable way: Node's own streams, relayed to the playing thread by messages. */
export class StreamPipes implements Pipes {
  readonly stdio: "pipe"[] = ["pipe", "pipe", "pipe"];
  readonly fifos = null;
  #child: ChildProcess | undefined;
  #unwritten = 0;
  #ended = false;
  readonly #change = new Wakeup();

  attach(child: ChildProcess): Readable {
    this.#child = child;
    child.stdin?.on("error", () => {});
    // Reading only on demand keeps an endless answer in the pipe and out of our memory.
    child.stdout?.on("readable", this.#change.wake).on("close", () => this.interrupt());
    return child.stderr as Readable;
  }

  write(text: string): void {
    this.#unwritten++;
    this.#child?.stdin?.write(text, () => {
      this.#unwritten--;
      this.#change.wake();
    });
  }

  /** The next bytes, one character each, or "" at the end. A bot that reads nothing is not heard either. */
  async read(): Promise<string> {
    for (;;) {
      const bytes: Buffer | null | undefined = this.#unwritten === 0 ? this.#child?.stdout?.read() : null;
      if (bytes) return bytes.toString("latin1");
      if (this.#ended) return "";
      await this.#change.wait();
    }
  }

  interrupt(): void {
    this.#ended = true;
    this.#change.wake();
  }

  endInput(line: string): void {
    this.#child?.stdin?.end(line);
  }

  close(): void {
    this.#child?.stdin?.destroy();
    this.#child?.stdout?.destroy();
  }

  discard(): void {}
}
