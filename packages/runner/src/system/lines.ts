import type { Readable } from "node:stream";

/** Calls `onLine` for each whole line. It is lighter to load than `node:readline`, and splits only at "\n". */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
}

/** Cuts chunks of bytes into lines of UTF-8. The last line needs no ending. */
export class LineSplitter {
  #unread = "";
  #unfinished = "";
  #hasEnded = false;

  /** @param maxLength - A longer line is returned as soon as it is known to be longer, so memory stays flat. */
  constructor(private readonly maxLength: number = Number.POSITIVE_INFINITY) {}

  /** @param bytes - One character each, or "" at the end of input. */
  add(bytes: string): void {
    this.#unread += bytes;
    this.#hasEnded = bytes === "";
  }

  /** The next line without its ending, null at the end of input, or undefined until more has been added. */
  next(): string | null | undefined {
    const bytes = this.#unread;
    const end = bytes.indexOf("\n");
    const line = this.#unfinished + (end < 0 ? bytes : bytes.slice(0, end));
    this.#unread = end < 0 ? "" : bytes.slice(end + 1);
    this.#unfinished = "";
    if (line.length > this.maxLength + 1) return line;
    if (end >= 0) return decode(line.endsWith("\r") ? line.slice(0, -1) : line);
    if (this.#hasEnded) return line === "" ? null : decode(line);
    this.#unfinished = line;
    return undefined;
  }
}

function decode(bytes: string): string {
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}
