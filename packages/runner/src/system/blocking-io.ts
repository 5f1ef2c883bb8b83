import { readSync, writeSync } from "node:fs";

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

/** Cuts chunks of bytes into lines of UTF-8. */
export class LineReader {
  #buffered = "";

  /** @param maxLength - A longer line is returned as soon as it is known to be longer, so memory stays flat. */
  constructor(
    private readonly nextChunk: () => string,
    private readonly maxLength: number = Number.POSITIVE_INFINITY,
  ) {}

  /** The next line without its ending, or null at the end of input. The last line needs no ending. */
  read(): string | null {
    let line = "";
    for (;;) {
      const bytes = this.#buffered || this.nextChunk();
      if (bytes === "") return line === "" ? null : decode(line);
      const end = bytes.indexOf("\n");
      this.#buffered = end < 0 ? "" : bytes.slice(end + 1);
      line += end < 0 ? bytes : bytes.slice(0, end);
      if (line.length > this.maxLength + 1) return line;
      if (end >= 0) return decode(line.endsWith("\r") ? line.slice(0, -1) : line);
    }
  }
}

function decode(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}
