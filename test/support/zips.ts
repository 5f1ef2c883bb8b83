import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** A zip of `files`. A name that ends in "/" is a folder. `options` are yazl's, for every file. */
export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith("/")) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A zip with some text replaced by other text of the same length, for what no honest tool would write. */
export function patched(zip, from, to) {
  return Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");
}
