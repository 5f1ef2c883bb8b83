// Finds who handed in what, in the downloads that an import was given.
import { type Dirent, lstatSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { compareText } from "@arena/support/text";
import { isClutter, namesOnDisk } from "../entries/clutter";
import { isSideFolder } from "../entries/folders";
import { blameEntry, type LeftOut } from "../entries/left-out";
import { findProject } from "../entries/listing";
import { CLASS_ZIP, isZip, unpackZip } from "../entries/zip/unpack";
import { MAX_BOTS } from "../system/limits";
import { sortAnonymousFiles } from "./anonymous-files";
import { parseDriveName, parseServiceName, type ServiceName } from "./file-names";
import { compareAge, type DownloadFolder, type Submission } from "./uploads";

interface DownloadContext {
  game: GamePackage;
  isOnRoster(name: string): boolean;
  cwd: string;
  /** A folder to unpack zips in. */
  scratch: string;
  signal: AbortSignal | undefined;
}

interface SortedDownload {
  submissions: Submission[];
  passedOver: LeftOut[];
}

const MAX_DEPTH = 4;

function itemsIn(game: GamePackage, folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isClutter(game, join(folder, name)))
    .sort((a, b) => compareText(a.name, b.name));
}

function isRepository(folder: string): boolean {
  return namesOnDisk(folder).some((name) => /^(\.git|\.github|README(\.md)?)$/i.test(name));
}

/** What GitHub Classroom put before each user's name: the assignment's, and a hyphen. */
function assignmentPrefix(game: GamePackage, { path, shownAs }: DownloadFolder, folders: string[]): string {
  const words = folders.map((name) => name.split(/(?<=-)/).slice(0, -1));
  const [first = []] = words;
  const differsAt = first.findIndex((word, at) => words.some((other) => other[at] !== word));
  const shared = first.slice(0, differsAt < 0 ? undefined : differsAt).join("");
  // "gh classroom clone" names its folder after the assignment.
  const stated = `${basename(shownAs).replace(/(-submissions)?(\.zip)?$/i, "")}-`;
  if (shared.startsWith(stated)) return stated;
  const isAssignment =
    shared.toLowerCase().includes(game.name) || folders.every((name) => isRepository(join(path, name)));
  if (!isAssignment || folders.some((name) => /^\d+$/.test(name.slice(shared.length)))) return "";
  return folders.length > 1 ? shared : (first[0] ?? "");
}

/** Whether a folder among others is a download of its own, and not one entrant's. */
function isDownload({ isOnRoster }: DownloadContext, folder: string): boolean {
  const names = namesOnDisk(folder);
  if (parseServiceName(basename(folder)) || isRepository(folder)) return false;
  const owners = new Set(names.flatMap((name) => parseDriveName(name, isOnRoster)?.owner ?? []));
  const repositories = names.filter((name) => name.includes("-") && isRepository(join(folder, name)));
  return owners.size > 1 || repositories.length > 1 || names.some((name) => parseServiceName(name));
}

function addAttachment(owners: Map<string, Submission>, source: string, named: ServiceName): void {
  const { owner, id, name, sequence, isLate } = named;
  const key = JSON.stringify([owner, id]);
  const submission = owners.get(key) ?? {
    name: owner,
    id,
    attachments: [],
    notes: isLate ? ["It was late."] : [],
  };
  submission.attachments.push({ source, name, sequence });
  owners.set(key, submission);
}

function wholeFolder(name: string, source: string): Submission {
  return { name, attachments: [{ source, name: "" }], notes: [] };
}

/** Sorts a folder's contents by owner. A folder with no sign of several owners is one entrant's. */
function readDownload(context: DownloadContext, place: DownloadFolder, depth = 0): SortedDownload {
  const { game, isOnRoster } = context;
  const inside = (name: string): DownloadFolder => ({
    path: join(place.path, name),
    shownAs: join(place.shownAs, name),
  });
  const items = itemsIn(game, place.path);
  const owners = new Map<string, Submission>();
  const inner: SortedDownload[] = [];
  const [folders, files]: string[][] = [[], []];
  const passedOver: LeftOut[] = [];
  for (const item of items) {
    const { path, shownAs } = inside(item.name);
    const name = item.name.normalize();
    const named = parseServiceName(name) ?? (item.isFile() ? parseDriveName(name, isOnRoster) : undefined);
    const isWrapper = items.length === 1 && !isRepository(path) && !isSideFolder(name) && name !== "src";
    if (named && (named.name !== "" || item.isDirectory())) addAttachment(owners, path, named);
    else if (item.isFile()) files.push(item.name);
    else if (!item.isDirectory())
      passedOver.push({ entry: shownAs, reason: "a link, which is not followed" });
    else if (depth < MAX_DEPTH && (isWrapper || isDownload(context, path)))
      inner.push(readDownload(context, inside(item.name), depth + 1));
    else folders.push(item.name);
  }

  const loose = sortAnonymousFiles(game, place, files);
  const isProject = folders.every(
    (name) => name === "src" || name === "data" || name === "lib" || isSideFolder(name),
  );
  const hasBot =
    loose.submissions.length === 1 || (loose.submissions.length === 0 && folders.includes("src"));
  if (
    owners.size + inner.length === 0 &&
    ((isProject && hasBot) || findProject({ game }, place.path, false))
  ) {
    const name = basename(place.shownAs).replace(/\.zip$/i, "");
    const owner = name.startsWith(`${game.name}-`) ? name.slice(game.name.length + 1) : name;
    return { submissions: [wholeFolder(owner, place.path)], passedOver: [] };
  }
  const hyphenated = folders.filter((name) => name.includes("-"));
  const prefix = assignmentPrefix(game, place, hyphenated);
  const byFolder = folders.map((name) =>
    wholeFolder(name.startsWith(prefix) ? name.slice(prefix.length) : name, join(place.path, name)),
  );
  const all = [{ submissions: [...owners.values(), ...byFolder], passedOver }, loose, ...inner];
  return {
    submissions: all.flatMap(({ submissions }) => submissions),
    passedOver: all.flatMap((download) => download.passedOver),
  };
}

async function readSource(context: DownloadContext, source: string): Promise<SortedDownload> {
  const { cwd, scratch, signal } = context;
  const path = resolve(cwd, source);
  const shownAs = /^\.*$/.test(basename(source)) ? path : source;
  try {
    if (statSync(path).isDirectory()) return readDownload(context, { path, shownAs });
    if (!isZip(path))
      throw new InputError(
        `expected a folder or a .zip file. Did you mean its folder, ${dirname(source)}?`,
        "bad-file",
      );
    const folder = mkdtempSync(join(scratch, "download-"));
    await unpackZip(path, folder, CLASS_ZIP, signal);
    return readDownload(context, { path: folder, shownAs });
  } catch (error) {
    signal?.throwIfAborted();
    throw new InputError(`${source}: ${blameEntry(source, error).reason}`, "bad-file");
  }
}

function ageOf({ attachments }: Submission) {
  const sequences = attachments.flatMap(({ sequence }) => sequence ?? []);
  const times = attachments
    .flatMap(({ source }) => [source, ...namesOnDisk(source).map((name) => join(source, name))])
    .map((path) => lstatSync(path, { throwIfNoEntry: false }))
    .map((stats) => (stats?.isFile() ? stats.mtimeMs : 0));
  const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
  return { savedAtMs: most(times), sequence: sequences.length > 0 ? most(sequences) : undefined, copy: 0 };
}

/** Somebody who is in several downloads keeps the latest submission or, if there is no telling, the last one given. */
export async function readSources(
  context: DownloadContext,
  sources: readonly string[],
): Promise<SortedDownload> {
  const submissions: Submission[] = [];
  const passedOver: LeftOut[] = [];
  for (const source of new Set(sources)) {
    const download = await readSource(context, source);
    if (download.submissions.length === 0)
      throw new InputError(`${source}: it holds no submissions.`, "bad-file");
    passedOver.push(...download.passedOver);
    const earlier = submissions.slice();
    for (const next of download.submissions) {
      const at = earlier.findIndex(
        ({ name, id, isAnonymous }) => name === next.name && id === next.id && !isAnonymous,
      );
      if (at < 0 || next.isAnonymous) submissions.push(next);
      else if (compareAge(ageOf(earlier[at]), ageOf(next)) > 0)
        earlier[at].notes.push(`Left out an older submission in ${source}.`);
      else
        submissions[at] = {
          ...next,
          notes: [...next.notes, `Took the submission in ${source}, and not an earlier download's.`],
        };
      if (submissions.length > MAX_BOTS)
        throw new InputError(`there are more than the limit of ${MAX_BOTS} entrants.`, "too-large");
    }
  }
  return { submissions, passedOver };
}
