// What Python and its helper say to each other. A message is two lengths, each 4 bytes, least significant first, and
// then JSON and an array's bytes of those lengths. Each request gets one reply. python/arena_env/_helper.py is the other end.
// No text at all stands for an empty object, which is what most steps have to say.

const HEADER_BYTES = 8;

export interface Message {
  json: unknown;
  /** Starts on a multiple of 4 bytes, so that an Int32Array can lie over it. */
  data: Uint8Array;
}

/** The pieces of a message, in order. The data is not copied. */
export function formatMessage(json: unknown, data: Uint8Array = new Uint8Array()): Uint8Array[] {
  const text = json === undefined ? "" : JSON.stringify(json);
  const head = Buffer.allocUnsafe(HEADER_BYTES + Buffer.byteLength(text));
  head.writeUInt32LE(head.write(text, HEADER_BYTES), 0);
  head.writeUInt32LE(data.length, 4);
  return [head, data];
}

/** Gives the function that takes a stream of bytes, however it is cut up, and passes each whole message to `hear`. */
export function messageParser(hear: (message: Message) => void): (chunk: Buffer) => void {
  let unread: Buffer = Buffer.alloc(0);
  return (chunk) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= HEADER_BYTES) {
      const dataStart = HEADER_BYTES + unread.readUInt32LE(0);
      const end = dataStart + unread.readUInt32LE(4);
      if (unread.length < end) break;
      const json: unknown =
        dataStart > HEADER_BYTES ? JSON.parse(unread.toString("utf8", HEADER_BYTES, dataStart)) : {};
      const data = unread.subarray(dataStart, end);
      unread = unread.subarray(end);
      hear({ json, data: data.byteOffset % 4 === 0 ? data : new Uint8Array(data) });
    }
  };
}
