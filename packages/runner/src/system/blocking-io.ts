import { readSync, writeSync } from "node:fs";
import { LineSplitter } from "./lines";

const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/** Waits a moment if a descriptor was merely not ready, and otherwise says that the other end has gone. */
function shouldRetry(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EAGAIN" || code === "EINTR") Atomics.wait(NEVER_SIGNALLED, 0, 0, 0.2);
  else if (code === "EPIPE" || code === "EOF" || code === "ECONNRESET") return false;
  else throw error;
  return true;
}

/** Writes all of `text`, unless the reader has gone or `giveUp` says so while the pipe is full. */
export function writeAll(fd: number, text: string, giveUp?: () => boolean): void {
  let rest: Buffer | undefined;
  for (;;) {
    try {
      const written = rest ? writeSync(fd, rest) : writeSync(fd, text);
      if (written === (rest?.length ?? Buffer.byteLength(text))) return;
      rest = (rest ?? Buffer.from(text)).subarray(written);
    } catch (error) {
      if (!shouldRetry(error) || giveUp?.()) return;
    }
  }
}

const chunk = Buffer.allocUnsafe(64 * 1024);

/** The next bytes to arrive, one character each, or "" at the end of input. */
export function readChunk(fd: number): string {
  for (;;) {
    try {
      return chunk.toString("latin1", 0, readSync(fd, chunk, 0, chunk.length, null));
    } catch (error) {
      if (!shouldRetry(error)) return "";
    }
  }
}

/** Reads lines of UTF-8 from a source that blocks. */
export class LineReader {
  readonly #lines: LineSplitter;

  /** @param maxLength - See {@link LineSplitter}. */
  constructor(
    private readonly nextChunk: () => string,
    maxLength?: number,
  ) {
    this.#lines = new LineSplitter(maxLength);
  }

  /** The next line without its ending, or null at the end of input. */
  read(): string | null {
    for (;;) {
      const line = this.#lines.next();
      if (line !== undefined) return line;
      this.#lines.add(this.nextChunk());
    }
  }
}
