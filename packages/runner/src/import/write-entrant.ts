import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { describeFileError, megabytes, readLimited, writing } from "@arena/support/files";
import { blameEntry } from "../entries/left-out";
import { brokenBot } from "../languages/errors";
import { looksLikeProgram } from "../languages/executable";
import { MAX_BOT_BYTES } from "../system/limits";
import { withScratchFolder } from "../system/scratch-folder";
import { tidy } from "./tidy";
import { listUploads, type Submission, type SubmittedFile, type Tidying } from "./uploads";

/** An entrant whose folder has been written. */
export interface WrittenEntrant extends Pick<Tidying, "notes" | "problems" | "kitFiles"> {
  name: string;
  folder: string;
  /** What was put in it. */
  files: SubmittedFile[];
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
    const findings = { notes: [...notes], problems: problem ? [problem] : [], kitFiles: [] };
    try {
      const files = await tidy(
        { game, scratch, signal, zipsOpened: 0, ...findings },
        listUploads(game, attachments),
      );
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
