// What Python and its helper say to each other. A message is two lengths, each 4 bytes in the machine's order, and
// then JSON and an array's bytes of those lengths. Each request gets one reply. python/arena_env/_helper.py is the other end.

const HEADER_BYTES = 8;

export interface Message {
  json: unknown;
  /** Starts on a multiple of 4 bytes, so that an Int32Array can lie over it. */
  data: Uint8Array;
}

/** The pieces of a message, in order. The data is not copied. */
export function formatMessage(json: unknown, data: Uint8Array = new Uint8Array()): Uint8Array[] {
  const text = Buffer.from(JSON.stringify(json));
  return [new Uint8Array(Uint32Array.of(text.length, data.length).buffer), text, data];
}

/** The messages in a stream of bytes, however it is cut up. One that is unfinished at the end is dropped. */
export async function* parseMessages(chunks: AsyncIterable<Buffer>): AsyncGenerator<Message> {
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= HEADER_BYTES) {
      const [textBytes, dataBytes] = new Uint32Array(new Uint8Array(unread.subarray(0, HEADER_BYTES)).buffer);
      const dataStart = HEADER_BYTES + textBytes;
      const end = dataStart + dataBytes;
      if (unread.length < end) break;
      const json: unknown = JSON.parse(unread.toString("utf8", HEADER_BYTES, dataStart));
      yield { json, data: new Uint8Array(unread.subarray(dataStart, end)) };
      unread = unread.subarray(end);
    }
  }
}
