import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { describeFileError, megabytes, readLimited, writing } from "@arena/support/files";
import { compareText } from "@arena/support/text";
import { isMadeByTools } from "../entries/clutter";
import { blameEntry } from "../entries/left-out";
import { isKitFile } from "../games/kits";
import { brokenBot } from "../languages/errors";
import { looksLikeProgram } from "../languages/executable";
import { MAX_BOT_BYTES } from "../system/limits";
import { withScratchFolder } from "../system/scratch-folder";
import { tidy } from "./tidy";
import { listUploads, type Submission, type SubmittedFile, type Tidying } from "./uploads";

/** An entrant whose folder has been written. */
export interface WrittenEntrant extends Pick<Tidying, "game" | "notes" | "problems" | "kitFiles"> {
  name: string;
  folder: string;
  /** What was put in it. */
  files: SubmittedFile[];
}

const MAX_NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that every system allows for a folder, and that a folder of entries does not pass over. */
function folderName(game: GamePackage, name: string): string {
  const allowed = name.normalize().replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069<>:"/\\|?*\s]+/gu, " ");
  const short =
    [...allowed]
      .slice(0, MAX_NAME_LENGTH)
      .join("")
      .replace(/^[\s.]+|[\s.]+$/g, "") || "entrant";
  const isReserved = WINDOWS_DEVICE.test(short) || isKitFile(game, short) || isMadeByTools(short, () => []);
  return isReserved ? `entrant ${short.replaceAll(".", " ")}` : short;
}

/** Gives each submission a distinct name for its folder, and sorts them by it. */
export function withFolderNames(game: GamePackage, submissions: readonly Submission[]): Submission[] {
  const wanted = submissions.map(({ name }) => folderName(game, name));
  const keys = wanted.map((name) => name.toLowerCase());
  const taken = new Set(keys);
  const named = submissions.map((submission, index) => {
    if (keys.indexOf(keys[index]) === keys.lastIndexOf(keys[index]))
      return { ...submission, name: wanted[index] };
    let name = `${wanted[index]} (${submission.id ?? 1})`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted[index]} (${copy})`;
    taken.add(name.toLowerCase());
    return { ...submission, name, notes: [...submission.notes, "Another entrant has the same name."] };
  });
  return named.sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

function copyUpload({ source, path, kind, savedAtMs }: SubmittedFile, folder: string): void {
  const target = join(folder, path);
  const content = kind === "file" ? readLimited(source, path, MAX_BOT_BYTES) : undefined;
  try {
    mkdirSync(content ? dirname(target) : target, { recursive: true });
    if (!content) return;
    // Services drop the run bit.
    writeFileSync(target, content, { flag: "wx", mode: looksLikeProgram(source) ? 0o755 : 0o644 });
    utimesSync(target, new Date(savedAtMs), new Date(savedAtMs));
  } catch (error) {
    const isNamesFault = ["EEXIST", "ENOTDIR", "ENAMETOOLONG"].includes(Object(error).code);
    const message = `cannot write ${isNamesFault ? path : target}: ${describeFileError(error)}.`;
    throw new InputError(message, isNamesFault ? "broken-bot" : "cannot-write");
  }
}

/** Writes one entrant's folder in `out`. What is wrong with the submission is in the result, and stops nothing. */
export function writeEntrant(
  game: GamePackage,
  { name, attachments, notes, problem }: Submission,
  out: string,
  signal: AbortSignal | undefined,
): Promise<WrittenEntrant> {
  const folder = join(out, name);
  writing(folder, () => mkdirSync(folder));
  return withScratchFolder(async (scratch) => {
    const findings = { game, notes: [...notes], problems: problem ? [problem] : [], kitFiles: [] };
    try {
      const work = { ...findings, scratch, signal, zipsOpened: 0 };
      const files = await tidy(work, listUploads(game, attachments));
      if (bytesOf(files) > MAX_BOT_BYTES)
        throw brokenBot(
          `its files add up to ${megabytes(bytesOf(files))}, and the limit is ${megabytes(MAX_BOT_BYTES)}.`,
        );
      for (const file of files) copyUpload(file, folder);
      return { name, folder, files, ...findings };
    } catch (error) {
      signal?.throwIfAborted();
      findings.problems.push(blameEntry(name, error).reason);
      return { name, folder, files: [], ...findings };
    }
  });
}

export function bytesOf(files: readonly SubmittedFile[]): number {
  return files.reduce((sum, { kind, bytes }) => sum + (kind === "file" ? bytes : 0), 0);
}
