// Reads the downloads that an import was given, into one submission for each entrant.
import { lstatSync, mkdtempSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { namesOnDisk } from "../entries/clutter";
import { blameEntry } from "../entries/left-out";
import { CLASS_ZIP, isZip, unpackZip } from "../entries/zip/unpack";
import { MAX_BOTS } from "../system/limits";
import { type DownloadContext, readDownload, type SortedDownload } from "./downloads";
import type { ImportOptions } from "./options";
import { compareAge, type Submission } from "./uploads";

async function readSource(
  context: DownloadContext,
  source: string,
  options: ImportOptions,
  scratch: string,
): Promise<SortedDownload> {
  const path = resolve(options.cwd ?? ".", source);
  const shownAs = /^\.*$/.test(basename(source)) ? path : source;
  try {
    if (statSync(path).isDirectory()) return readDownload(context, { path, shownAs });
    if (!isZip(path))
      throw new InputError(
        `expected a folder or a .zip file. Did you mean its folder, ${dirname(source)}?`,
        "bad-file",
      );
    const folder = mkdtempSync(join(scratch, "download-"));
    await unpackZip(path, folder, CLASS_ZIP, options.signal);
    return readDownload(context, { path: folder, shownAs });
  } catch (error) {
    options.signal?.throwIfAborted();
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
  options: ImportOptions,
  scratch: string,
): Promise<SortedDownload> {
  const submissions: Submission[] = [];
  const passedOver: SortedDownload["passedOver"] = [];
  for (const source of new Set(options.sources)) {
    const download = await readSource(context, source, options, scratch);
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
