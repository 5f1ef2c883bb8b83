// The one reader of zips, for bots and for whole classes.
import { createWriteStream, mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@arena/game";
import { describeFileError, endingOf, isFile, megabytes, throwIfMachineTrouble } from "@arena/support/files";
import { quote } from "@arena/support/text";
import crc32 from "crc-32";
import type { ZipFile } from "yauzl";
import { MAX_BOT_BYTES, MAX_FILES, MAX_TOTAL_BYTES } from "../../system/limits";
import { badZip, readContents, type ZipItem, type ZipLimits } from "./contents";

export const BOT_ZIP: ZipLimits = {
  listed: 20_000,
  files: MAX_FILES,
  bytes: MAX_BOT_BYTES,
  ignoresCase: true,
};
export const CLASS_ZIP: ZipLimits = {
  listed: 200_000,
  files: 50_000,
  bytes: MAX_TOTAL_BYTES,
  ignoresCase: false,
};

/** From disk, each name in a zip takes two reads, so a small zip is listed much sooner from memory. */
const READ_WHOLE_BYTES = 16 * 2 ** 20;

/** The ways in which writing a file fails because of what the zip says of it. */
const UNWRITABLE = ["EEXIST", "EILSEQ", "EINVAL", "EISDIR", "ENAMETOOLONG", "ENOTDIR", "EOVERFLOW"];

export function isZip(path: string): boolean {
  return endingOf(path) === ".zip";
}

async function unpackFile(zip: ZipFile, { path, mode, entry }: ZipItem, target: string): Promise<void> {
  // yauzl stops a file that grows past its declared size, but leaves the checksum to its caller.
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32.buf(chunk, checksum);
      yield chunk;
    }
    if (checksum >>> 0 !== entry.crc32)
      throw badZip(`is damaged: ${quote(path)} does not match its checksum.`);
  }
  // A zip from Windows has no run bits, so there every file gets one.
  const mayRun = (mode & 0o111) !== 0 || (mode & 0o777) === 0;
  const source = await zip.openReadStreamPromise(entry);
  await pipeline(source, checked, createWriteStream(target, { flags: "wx", mode: mayRun ? 0o755 : 0o644 }));
  utimesSync(target, entry.getLastModDate(), entry.getLastModDate());
}

function explain(error: unknown, zipPath: string): unknown {
  const { syscall, path, message, code = "" } = error as NodeJS.ErrnoException;
  if (error instanceof InputError) return error;
  if (syscall === "read" || path === zipPath) throwIfMachineTrouble(error);
  if (!syscall) {
    const isNoZip = message.startsWith("End of central directory");
    return badZip(isNoZip ? "is cut short, or is not a zip at all." : `is damaged: ${message}.`);
  }
  if (UNWRITABLE.includes(code))
    return badZip(
      `holds ${quote(basename(path ?? ""))}, whose name or date this system does not take. Rename it, or leave it out.`,
    );
  return syscall === "read" || path === zipPath
    ? badZip(`cannot be read: ${describeFileError(error)}.`)
    : new InputError(`cannot unpack ${zipPath} here: ${describeFileError(error)}.`, "cannot-write");
}

/**
 * Unpacks a zip into an empty folder, a piece at a time. Clutter is dropped, and files keep their times.
 *
 * @returns The files whose names may be garbled, since the zip does not say how they are encoded.
 * @throws An `InputError` with the code "bad-file" if the zip is at fault. The caller removes what was written.
 */
export async function unpackZip(
  path: string,
  folder: string,
  limits: ZipLimits,
  signal?: AbortSignal,
): Promise<string[]> {
  const { fromBufferPromise, openPromise } = await import("yauzl");
  let zip: ZipFile | undefined;
  try {
    const { size } = statSync(path);
    if (!isFile(path)) throw badZip("is not a regular file.");
    if (size > limits.bytes)
      throw badZip(`has ${megabytes(size)}, and the limit is ${megabytes(limits.bytes)}.`);
    const options = { autoClose: false, decodeStrings: false };
    zip = await (size <= READ_WHOLE_BYTES
      ? fromBufferPromise(readFileSync(path), options)
      : openPromise(path, options));
    const items = await readContents(zip, limits);
    for (const item of items) {
      signal?.throwIfAborted();
      const target = join(folder, item.path);
      mkdirSync(item.isFolder ? target : dirname(target), { recursive: true });
      if (!item.isFolder) await unpackFile(zip, item, target);
    }
    return items.flatMap(({ garbled, isFolder }) => (garbled && !isFolder ? garbled : []));
  } catch (error) {
    signal?.throwIfAborted();
    throw explain(error, path);
  } finally {
    zip?.close();
  }
}

/** The folder inside any lone top folders, which zipping a folder leaves around its files. */
export function unwrapped(folder: string): string {
  const [only, ...others] = readdirSync(folder, { withFileTypes: true });
  return only?.isDirectory() && others.length === 0 ? unwrapped(join(folder, only.name)) : folder;
}
