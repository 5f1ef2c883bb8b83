/// <reference lib="es2024.sharedmemory" />

/** Whose turn it is to read, and the length of the message. */
const [READER, LENGTH] = [0, 1];
const HEADER_BYTES = 8;

/** Only what a message has needed is ever taken from the system. */
export function createMailbox(): SharedArrayBuffer {
  return new SharedArrayBuffer(2 ** 16, { maxByteLength: 2 ** 30 });
}

/**
 * One end of a line between two threads that take turns, and so never return to their event loops. End 0 sends first.
 * A message is JSON in shared memory.
 */
export class Mailbox<Sent, Received> {
  readonly #header: Int32Array;
  #body: Buffer;

  constructor(
    private readonly shared: SharedArrayBuffer,
    private readonly end: 0 | 1,
  ) {
    this.#header = new Int32Array(shared, 0, 2);
    this.#body = Buffer.from(shared, HEADER_BYTES);
  }

  send(message: Sent): void {
    const text = JSON.stringify(message);
    this.#header[LENGTH] = this.#withRoom(3 * text.length).write(text);
    Atomics.store(this.#header, READER, 1 - this.end);
    Atomics.notify(this.#header, READER);
  }

  /** Gives nothing if no message has come in that time. */
  receive(withinMs: number): Received | undefined {
    // The notice of one message may come after it has been answered.
    while (Atomics.load(this.#header, READER) !== this.end)
      if (Atomics.wait(this.#header, READER, 1 - this.end, withinMs) === "timed-out") return undefined;
    const length = this.#header[LENGTH];
    return JSON.parse(this.#withRoom(length).toString("utf8", 0, length));
  }

  #withRoom(bytes: number): Buffer {
    if (bytes <= this.#body.length) return this.#body;
    if (HEADER_BYTES + bytes > this.shared.byteLength) this.shared.grow(HEADER_BYTES + bytes);
    this.#body = Buffer.from(this.shared, HEADER_BYTES, bytes);
    return this.#body;
  }
}
