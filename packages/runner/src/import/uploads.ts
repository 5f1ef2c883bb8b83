// The files that somebody handed in, before any is copied.
import { lstatSync, readdirSync } from "node:fs";
import { basename, join, parse, posix } from "node:path";
import type { GamePackage } from "@arena/game";
import { compareText, formatCount } from "@arena/support/text";
import { isClutter } from "../entries/clutter";
import { isKitFile } from "../games/kits";
import { driverOfMain, isSource, languageOf } from "../languages/drivers";
import { brokenBot } from "../languages/errors";
import { looksLikeProgram } from "../languages/executable";
import { readSource } from "../languages/file-set";
import { MAX_FILES, MAX_SOURCE_BYTES } from "../system/limits";

/** A folder, and what the organiser calls it. For a zip, that is not where it was unpacked. */
export interface DownloadFolder {
  path: string;
  shownAs: string;
}

/** A file or folder in a download, and the name that its owner knows it by. */
export interface Attachment {
  source: string;
  /** Empty for a folder whose contents are the submission. */
  name: string;
  /** The service's own count of uploads, if its names show one. */
  sequence?: number;
}

/** All that one entrant handed in. */
export interface Submission {
  /** The entrant, as the download names them. */
  name: string;
  /** The service's number for them, which tells namesakes apart. */
  id?: string;
  /** Set if the name is only a file's. */
  isAnonymous?: boolean;
  attachments: Attachment[];
  /** The choices that were made in gathering it, as sentences. */
  notes: string[];
  /** What a person must decide. */
  problem?: string;
}

/** One file, link or empty folder of a submission. */
export interface SubmittedFile {
  source: string;
  /** Where it belongs in the entrant's folder, with forward slashes. */
  path: string;
  /** What the organiser sees it called in the download. */
  uploadedAs: string;
  kind: "file" | "folder" | "link";
  bytes: number;
  savedAtMs: number;
  sequence?: number;
  /** Which copy of a file its name says that it is: 2 for `bot (2).py`. */
  copy: number;
}

/** The work on one submission. */
export interface Tidying {
  game: GamePackage;
  /** A folder to unpack zips in. */
  scratch: string;
  signal: AbortSignal | undefined;
  notes: string[];
  /** What a person must mend or decide. */
  problems: string[];
  /** The names of the kit files that were left out. */
  kitFiles: string[];
  zipsOpened: number;
}

/** Files that are saved closer together than this were probably copied or unpacked, not edited. */
const SAME_TIME_MS = 5000;

/** Above 0 if `a` is the later version, and 0 if there is no telling. */
export function compareAge(a: Pick<SubmittedFile, "savedAtMs" | "sequence" | "copy">, b: typeof a): number {
  if (a.sequence !== undefined && b.sequence !== undefined) return a.sequence - b.sequence;
  const gap = a.savedAtMs - b.savedAtMs;
  return Math.abs(gap) > SAME_TIME_MS ? gap : a.copy - b.copy;
}

/** Lists the files of attachments, without what tools left among them. Links are listed, and never followed. */
export function listUploads(game: GamePackage, attachments: readonly Attachment[]): SubmittedFile[] {
  const uploads: SubmittedFile[] = [];
  let ownFiles = 0;
  const visit = (source: string, path: string, sequence: number | undefined): void => {
    const stats = lstatSync(source);
    const countBefore = uploads.length;
    for (const name of stats.isDirectory() ? readdirSync(source).sort(compareText) : []) {
      const inner = join(source, name);
      // A kit's names are judged later, once every file has its own name back.
      if (isKitFile(game, name) || !isClutter(game, inner))
        visit(inner, posix.join(path, name.normalize()), sequence);
    }
    if (uploads.length > countBefore || path === "") return;
    const kind = stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "link";
    const [bytes, savedAtMs] = [stats.size, stats.mtimeMs];
    uploads.push({ source, path, uploadedAs: path, kind, bytes, savedAtMs, sequence, copy: 0 });
    if (kind !== "folder" && !isKitFile(game, basename(path)) && ++ownFiles > MAX_FILES)
      throw brokenBot(`it has more than the limit of ${formatCount(MAX_FILES)} files.`);
  };
  for (const { source, name, sequence } of attachments) visit(source, name, sequence);
  return uploads;
}

/** Whether a file is a source, or says how to build and run a bot. */
export function isCode(path: string): boolean {
  return isSource(path) || driverOfMain(path) !== undefined;
}

/** A source's name without a second ending that an editor added: `bot.py` for `bot.py.txt`. */
export function withoutTextEnding(path: string): string {
  const bare = path.replace(/\.txt$/i, "");
  return isCode(bare) ? bare : path;
}

/** A source's text. Other files have none. */
export function textOf({ source, path, kind, bytes }: SubmittedFile): string {
  const isReadable = kind === "file" && bytes <= MAX_SOURCE_BYTES && isCode(withoutTextEnding(path));
  return isReadable ? readSource(source, path) : "";
}

/** Whether a file is a program, or a source that reads like a bot's main file. */
export function readsLikeBot(game: GamePackage, upload: SubmittedFile): boolean {
  const name = basename(withoutTextEnding(upload.path));
  if (upload.kind !== "file" || isKitFile(game, name)) return false;
  const language = languageOf(name);
  if (!language) return driverOfMain(name) !== undefined || looksLikeProgram(upload.source);
  return !language.toolingFiles?.test(name) && Boolean(language.mainFileSigns?.test(textOf(upload)));
}

/** Whether some code names a file: whole, or a source by the name that imports it. */
export function isNamedIn(code: string, path: string): boolean {
  const { base, name } = parse(path);
  return code.includes(base) || (isSource(path) && code.split(/[^\p{L}\p{N}_]+/u).includes(name));
}
