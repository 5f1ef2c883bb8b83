import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** A zip that is small enough to be made in memory. */
export function zipOf(
  files: Iterable<readonly [name: string, content: string | Uint8Array]>,
): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
