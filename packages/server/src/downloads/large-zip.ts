// A backup can have a hundred thousand small files. yazl, which makes our other zips, takes half a millisecond
// over each, and looks through all the earlier ones as well.
import { once } from "node:events";
import { createReadStream, readFileSync, statSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import ZipStream, { type FileDataInput } from "zip-stream";

/** Up to this size, reading a file whole is many times as quick as a stream. */
const SMALL_BYTES = 2 ** 20;

type Entry = () => [source: Buffer | Readable, about: FileDataInput];

/** A zip whose files are read one at a time, as it is being sent. */
export class LargeZip {
  readonly #entries: Entry[] = [];

  addFile(path: string, name: string): void {
    this.#entries.push(() => {
      const { size, mtime: date, mode } = statSync(path);
      const source = size <= SMALL_BYTES ? readFileSync(path) : createReadStream(path);
      return [source, { name, date, mode, store: /\.(gz|zip)$/.test(name) }];
    });
  }

  add(source: Buffer | Readable, name: string): void {
    this.#entries.push(() => [source, { name }]);
  }

  /** Writes the whole zip, as fast as `output` takes it, and leaves that open. */
  async writeTo(output: Writable, signal: AbortSignal): Promise<void> {
    const zip = new ZipStream({ forceLocalTime: true, zlib: { level: 6 } });
    // Its types name the streams of the package readable-stream, which are copies of Node's.
    const stream = zip as unknown as Readable & Writable;
    const fill = async (): Promise<void> => {
      for (const open of this.#entries) {
        await new Promise<void>((resolve, reject) => {
          zip.entry(...open(), (error) => (error ? reject(error) : resolve()));
        });
        if (stream.writableNeedDrain) await once(stream, "drain");
      }
      zip.finalize();
    };
    await Promise.all([pipeline(stream, output, { signal, end: false }), fill()]);
  }
}
