// Reads a zip's table of contents and decides, before anything is unpacked, whether it may be.
import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { InputError } from "@arena/game";
import { megabytes } from "@arena/support/files";
import { formatCount, quote } from "@arena/support/text";
import type { Entry, ZipFile } from "yauzl";
import { withFolders } from "../../languages/data-paths";
import { IS_WINDOWS } from "../../system/child-processes";
import { hashOf } from "../../system/hash";
import { MAX_NAME_BYTES } from "../../system/limits";
import { isMadeByTools } from "../clutter";

/** What a zip may hold. */
export interface ZipLimits {
  /** Files and folders, with those that are dropped unread, such as a virtual environment's. */
  listed: number;
  /** Files that are unpacked, and likewise folders. */
  files: number;
  bytes: number;
  /** Whether `a.py` and `A.py` count as duplicates, as they do on Windows and macOS. */
  ignoresCase: boolean;
}

/** A file or folder in a zip. */
export interface ZipItem {
  /** Relative, with forward slashes. */
  path: string;
  /** Its path as it was read, if the zip does not say how its name is encoded. */
  garbled?: string;
  isFolder: boolean;
  /** Its Unix mode, or 0 if the zip has none. */
  mode: number;
  entry: Entry;
}

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;
const FILE_TYPE = { mask: 0o170000, file: 0o100000, folder: 0o040000 };
const MAX_PATH_BYTES = 800;
const MAX_DEPTH = 32;
const FORBIDDEN = IS_WINDOWS ? /[\0<>:"|?*]/ : /\0/;

export function badZip(reason: string): InputError {
  return new InputError(`the zip ${reason}`, "bad-file");
}

function partsOf(name: string): string[] {
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  if (/^(\/|[a-z]:)/i.test(name) || parts.includes(".."))
    throw badZip(`holds ${quote(name)}, a path that leaves its folder.`);
  const isTooLong =
    parts.length > MAX_DEPTH ||
    Buffer.byteLength(name) > MAX_PATH_BYTES ||
    parts.some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES);
  if (isTooLong) throw badZip(`holds ${quote(name)}, a path that is too long.`);
  if (FORBIDDEN.test(name)) throw badZip(`holds ${quote(name)}, which cannot be a file's name.`);
  return parts;
}

/**
 * A garbled path as it can be written. Garbling may make a name too long, or the same as another apart from letter case,
 * and such a name gets a stand-in.
 *
 * @param spellings - The first spelling of each garbled name so far, by its lower case.
 */
function writablePath(garbled: string, spellings: Map<string, string>): string {
  const parts = garbled.split("/").map((part) => {
    if (/^[\0-\x7f]*$/.test(part)) return part;
    const first = spellings.get(part.toLowerCase()) ?? part;
    spellings.set(part.toLowerCase(), first);
    const fits = first === part && Buffer.byteLength(part) <= MAX_NAME_BYTES && !FORBIDDEN.test(part);
    return fits ? part : hashOf([part]).slice(0, 12) + (/\.\w{1,8}$/.exec(part)?.[0] ?? "");
  });
  return parts.join("/");
}

async function readItems(zip: ZipFile): Promise<ZipItem[]> {
  const { getFileNameLowLevel } = await import("yauzl");
  const items: ZipItem[] = [];
  const spellings = new Map<string, string>();
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
    const name = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize();
    const isGarbled = flags === 0 && !entry.extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
    const garbled = isGarbled ? name : undefined;
    const path = partsOf(garbled ? writablePath(garbled, spellings) : name).join("/");
    const mode = entry.externalFileAttributes >>> 16;
    const isFolder = name.endsWith("/") || (mode & FILE_TYPE.mask) === FILE_TYPE.folder;
    if (path !== "") items.push({ path, garbled, isFolder, mode, entry });
  }
  return items;
}

function withoutClutter(items: readonly ZipItem[], limits: ZipLimits): ZipItem[] {
  const paths = new Set<string>();
  const names = new Map<string, string[]>();
  for (const item of items) {
    for (let path = item.path; path !== "." && !paths.has(path); path = posix.dirname(path)) {
      const siblings = names.get(posix.dirname(path)) ?? [];
      siblings.push(posix.basename(path));
      names.set(posix.dirname(path), siblings);
      if (paths.add(path).size > limits.listed) throw tooMany(limits.listed, "names, hidden ones included");
    }
  }
  const clutter = new Set([...paths].filter((path) => isMadeByTools(path, (one) => names.get(one) ?? [])));
  return items.filter((item) => !withFolders(item.path).some((path) => clutter.has(path)));
}

function tooMany(limit: number, what: string): InputError {
  return badZip(`holds more than the limit of ${formatCount(limit)} ${what}.`);
}

function checkDistinct(items: readonly ZipItem[], limits: ZipLimits): void {
  const keyOf = (path: string): string => (limits.ignoresCase ? path.toLowerCase() : path);
  const folders = new Set(
    items.flatMap(({ path, isFolder }) => withFolders(keyOf(path)).slice(0, isFolder ? undefined : -1)),
  );
  const files = new Set<string>();
  for (const { path } of items.filter(({ isFolder }) => !isFolder)) {
    if (files.has(keyOf(path)) || folders.has(keyOf(path))) throw badZip(`holds ${quote(path)} twice.`);
    files.add(keyOf(path));
  }
  if (files.size > limits.files) throw tooMany(limits.files, "files");
  if (folders.size > limits.files) throw tooMany(limits.files, "folders");
}

function checkReadable({ path, mode, entry }: ZipItem): void {
  if (![0, FILE_TYPE.file, FILE_TYPE.folder].includes(mode & FILE_TYPE.mask))
    throw badZip(`holds ${quote(path)}, which is a link or a device. Put the file itself in its place.`);
  if (entry.isEncrypted()) throw badZip("has a password. Make it again without one.");
  if (!entry.canDecodeFileData())
    throw badZip(`packs ${quote(path)} by an unusual method. Make it again with Deflate, the usual one.`);
}

/** What is to be unpacked: all but clutter, such as `__MACOSX`. The sizes are the zip's own claims. */
export async function readContents(zip: ZipFile, limits: ZipLimits): Promise<ZipItem[]> {
  if (zip.entryCount > limits.listed) throw tooMany(limits.listed, "names, hidden ones included");
  const items = withoutClutter(await readItems(zip), limits);
  items.forEach(checkReadable);
  checkDistinct(items, limits);
  const total = (size: "compressedSize" | "uncompressedSize"): number =>
    items.reduce((sum, { entry }) => sum + entry[size], 0);
  const bytes = total("uncompressedSize");
  if (bytes > limits.bytes)
    throw badZip(`unpacks to ${megabytes(bytes)}, and the limit is ${megabytes(limits.bytes)}.`);
  if (total("compressedSize") > zip.fileSize) throw badZip("is damaged: its files overlap or are cut short.");
  return items;
}
