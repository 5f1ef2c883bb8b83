import type { IncomingMessage } from "node:http";
import { finished, type Readable } from "node:stream";
import busboy from "busboy";
import { Refusal } from "../core/refusal";

/** A file that is on its way. Its content throws if it is cut short. */
export interface Arrival {
  name: string;
  content: AsyncIterable<Buffer>;
}

const EXPECTED = 'Send a multipart form with one file, in a field named "file".';

async function* contentOf(file: Readable, end: Promise<void>): AsyncGenerator<Buffer> {
  try {
    yield* file;
  } catch {
    throw new Refusal("bad-request", "The upload was cut short. Try again.");
  }
  await end;
}

/** The one file of a form, as it comes in. Its content ends only when the whole form has proved sound. */
export function readFormFile(request: IncomingMessage): Promise<Arrival> {
  return new Promise((resolve, reject) => {
    const refusal = new Refusal("bad-request", EXPECTED);
    let form: busboy.Busboy;
    try {
      form = busboy({ headers: request.headers, defParamCharset: "utf8", limits: { files: 1, fields: 0 } });
    } catch {
      throw refusal;
    }
    const end = new Promise<void>((done, fail) => {
      form.on("close", done).on("error", () => fail(refusal));
      form.on("filesLimit", () =>
        fail(new Refusal("bad-request", "Hand in one file. Put several in a zip.")),
      );
    });
    // After a file has been found, these change nothing.
    end.then(() => reject(refusal), reject);
    form.on("file", (field, file, { filename = "" }) => {
      file.on("error", () => {});
      if (field === "file") resolve({ name: filename, content: contentOf(file, end) });
      else reject(refusal);
    });
    finished(request, (error) => error && form.destroy(error));
    request.pipe(form);
  });
}

/** The one file of a form, in memory. @throws `tooLarge` as soon as it has passed `maxBytes`. */
export async function readWholeFile(
  request: IncomingMessage,
  maxBytes: number,
  tooLarge: Refusal,
): Promise<{ name: string; content: Buffer }> {
  const { name, content } = await readFormFile(request);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of content) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return { name, content: Buffer.concat(chunks) };
}
