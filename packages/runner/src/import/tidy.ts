// Turns what somebody handed in into the files of one bot, and notes each choice.
import { mkdtempSync } from "node:fs";
import { join, posix } from "node:path";
import { portablePath } from "@arena/support/files";
import { isZip } from "../entries/zip/unpack";
import { unpackBot } from "../entries/zip/zipped-bot";
import { brokenBot, isBotsFault } from "../languages/errors";
import { originalName } from "./file-names";
import { withoutHandout } from "./handout";
import {
  compareAge,
  isCode,
  listUploads,
  readsLikeBot,
  type SubmittedFile,
  type Tidying,
  textOf,
} from "./uploads";

const MAX_ZIPS = 8;

const codeOf = (uploads: readonly SubmittedFile[]): string => uploads.map(textOf).join("\n");
const listOf = (uploads: readonly SubmittedFile[]): string =>
  uploads.map(({ uploadedAs }) => uploadedAs).join(", ");

/** Gives sources, zips and the data that code names their original names. A name that code uses is right as it is. */
function restoreNames(uploads: readonly SubmittedFile[]): SubmittedFile[] {
  const originals = uploads.map((upload) => ({
    ...upload,
    ...originalName(upload.path, upload.sequence !== undefined),
  }));
  const code = codeOf(originals);
  return uploads.map((upload, index) => {
    const original = originals[index];
    if (upload.kind !== "file" || original.path === upload.path) return upload;
    const isNeeded =
      isCode(original.path) || isZip(original.path) || code.includes(posix.basename(original.path));
    const isUsedAsItIs = !isCode(original.path) && code.includes(posix.basename(upload.path));
    return isNeeded && !isUsedAsItIs ? original : upload;
  });
}

function keepLatest(work: Tidying, uploads: readonly SubmittedFile[]): SubmittedFile[] {
  const byPath = new Map<string, SubmittedFile[]>();
  for (const upload of uploads) byPath.set(upload.path, [...(byPath.get(upload.path) ?? []), upload]);
  return [...byPath.values()].flatMap((versions) => {
    const [latest, ...older] = versions.toSorted((a, b) => compareAge(b, a));
    const renamed = latest.uploadedAs === latest.path ? "" : ` as ${latest.path}`;
    if (older.length > 0 && compareAge(latest, older[0]) === 0 && latest.uploadedAs !== older[0].uploadedAs) {
      work.problems.push(`There is no telling which of ${listOf(versions)} is the latest. Keep one.`);
      return versions.map((version) => ({ ...version, path: version.uploadedAs }));
    }
    if (older.length > 0)
      work.notes.push(`Took ${latest.uploadedAs}${renamed}, since it is later than ${listOf(older)}.`);
    else if (renamed) work.notes.push(`Took ${latest.uploadedAs}${renamed}.`);
    return latest;
  });
}

/** A bot's files, or data, with the upload that dates them. */
interface DatedFiles {
  upload: SubmittedFile;
  files: SubmittedFile[];
}

async function openZip(work: Tidying, zip: SubmittedFile): Promise<DatedFiles & { holdsBot: boolean }> {
  if (++work.zipsOpened > MAX_ZIPS)
    throw brokenBot(`it is past the limit of ${MAX_ZIPS} zips for one entrant.`);
  const folder = mkdtempSync(join(work.scratch, "zip-"));
  const top = await unpackBot(work.game, zip.source, folder, work.signal);
  const files = await tidy(work, listUploads(work.game, [{ source: top, name: "" }]));
  const holdsBot = files.some((file) => readsLikeBot(work.game, file));
  // A zip of data/ is opened by that name.
  const prefix = holdsBot ? "" : portablePath(folder, top);
  return {
    upload: zip,
    holdsBot,
    files: files.map((file) => ({ ...file, path: posix.join(prefix, file.path) })),
  };
}

/** Adds files to others, apart from those whose paths are taken. */
function merged(first: readonly SubmittedFile[], second: readonly SubmittedFile[]): SubmittedFile[] {
  const paths = first.map(({ path }) => `${path}/`);
  const isFree = ({ path }: SubmittedFile) =>
    !paths.some((taken) => taken.startsWith(`${path}/`) || path.startsWith(taken));
  return [...first, ...second.filter(isFree)];
}

async function unpackZips(work: Tidying, uploads: readonly SubmittedFile[]): Promise<SubmittedFile[]> {
  const bots = uploads.filter((upload) => readsLikeBot(work.game, upload));
  const code = codeOf(uploads);
  const isPacked = ({ path, kind }: SubmittedFile): boolean =>
    kind === "file" &&
    isZip(path) &&
    !code.includes(posix.basename(path)) &&
    (bots.length === 0 || !path.includes("/"));
  let rest = uploads.filter((upload) => !isPacked(upload));
  const versions: DatedFiles[] =
    bots.length > 0 ? [{ upload: bots.toSorted((a, b) => compareAge(b, a))[0], files: bots }] : [];
  for (const zip of uploads.filter(isPacked)) {
    try {
      const opened = await openZip(work, zip);
      if (opened.holdsBot) versions.push(opened);
      else rest = merged(rest, opened.files);
    } catch (error) {
      if (!isBotsFault(error)) throw error;
      work.problems.push(`${zip.uploadedAs}: ${error.message}`);
      rest.push(zip);
    }
  }
  const [latest, ...older] = versions.toSorted((a, b) => compareAge(b.upload, a.upload));
  const others = older.map(({ upload }) => upload);
  if (others.length > 0 && compareAge(latest.upload, others[0]) === 0) {
    work.problems.push(
      `There is no telling which of ${listOf([latest.upload, ...others])} is the latest. Keep one.`,
    );
    return merged(
      rest,
      versions.map(({ upload }) => upload),
    );
  }
  if (others.length > 0)
    work.notes.push(`Took ${latest.upload.uploadedAs}, since it is later than ${listOf(others)}.`);
  return merged(
    latest?.files ?? [],
    rest.filter((upload) => !bots.includes(upload)),
  );
}

/** The files of a submission's bot: under their own names, unpacked, in their latest versions, and without the handout. */
export async function tidy(work: Tidying, uploads: readonly SubmittedFile[]): Promise<SubmittedFile[]> {
  return unpackZips(work, keepLatest(work, withoutHandout(work, restoreNames(uploads))));
}
