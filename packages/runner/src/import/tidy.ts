// Turns what somebody handed in into the files of one bot, and notes each choice.
import { mkdtempSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "@arena/game";
import { portablePath } from "@arena/support/files";
import { decodeText } from "@arena/support/text";
import { isUntouchedStarter } from "../entries/starters";
import { isZip } from "../entries/zip/unpack";
import { unpackBot } from "../entries/zip/zipped-bot";
import { isKitFile } from "../games/kits";
import { languageOf } from "../languages/drivers";
import { brokenBot, isBotsFault } from "../languages/errors";
import { originalName } from "./file-names";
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

/** What `arena new` would write for a bot at this path: the starter, and then its kit. */
function handoutFor({ game, scratch }: Tidying, path: string): [name: string, text: string][] {
  try {
    const request = { game, path: join(scratch, posix.basename(path)), handout: {} };
    return (languageOf(path)?.starter?.(request) ?? []).map(([name, content]) => [name, decodeText(content)]);
  } catch (error) {
    // The game has no starter in this language, or none by this name.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** People name a bot after its game, which is also the name of the kit that it imports. It is then called bot. */
function renameIfOwnWork(work: Tidying, upload: SubmittedFile): SubmittedFile {
  const { base, ext } = posix.parse(upload.path.toLowerCase());
  if (!isKitFile(work.game, base)) return upload;
  const text = textOf(upload);
  if (!languageOf(base)?.references?.(text).includes(base)) return upload;
  const [, kit = ""] = handoutFor(work, `bot${ext}`).find(([name]) => name === base) ?? [];
  // A copy of the kit, even an edited or an older one, still has most of the kit's lines.
  const lines = new Set(text.split("\n"));
  const kitLines = kit.split("\n").filter((line) => line.trim() !== "");
  const isKit = kitLines.filter((line) => lines.has(line)).length >= kitLines.length / 4;
  return isKit ? upload : { ...upload, path: posix.join(posix.dirname(upload.path), `bot${ext}`) };
}

/** Leaves out kit files, untouched starters and links. */
function withoutHandout(work: Tidying, uploads: readonly SubmittedFile[]): SubmittedFile[] {
  return uploads
    .map((upload) => renameIfOwnWork(work, upload))
    .filter((upload) => {
      if (upload.path.split("/").some((name) => isKitFile(work.game, name)))
        work.kitFiles.push(upload.uploadedAs);
      else if (upload.kind === "link") work.notes.push(`Left out ${upload.uploadedAs}, a link.`);
      else if (isUntouchedStarter(work.game, upload.path, textOf(upload)))
        work.notes.push(`Left out ${upload.uploadedAs}, the untouched starter.`);
      else return true;
      return false;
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
    const all = [latest.upload, ...others];
    work.problems.push(`There is no telling which of ${listOf(all)} is the latest. Keep one.`);
    const unopened = versions.map(({ upload }) => upload);
    return merged(rest, unopened);
  }
  if (others.length > 0)
    work.notes.push(`Took ${latest.upload.uploadedAs}, since it is later than ${listOf(others)}.`);
  const data = rest.filter((upload) => !bots.includes(upload));
  return merged(latest?.files ?? [], data);
}

/** The files of a submission's bot: under their own names, unpacked, in their latest versions, and without the handout. */
export async function tidy(work: Tidying, uploads: readonly SubmittedFile[]): Promise<SubmittedFile[]> {
  return unpackZips(work, keepLatest(work, withoutHandout(work, restoreNames(uploads))));
}
