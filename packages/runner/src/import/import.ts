import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { isInside, megabytes, remove, writing } from "@arena/support/files";
import pLimit from "p-limit";
import { type CheckedOptions, checkRunOptions, type RunOptions } from "../commands/run/options";
import { safeIsolation } from "../commands/run/safe-default";
import type { LeftOut } from "../entries/left-out";
import { badOption, resolveConcurrency } from "../execute/limits";
import { LocalSession } from "../execute/local-session";
import { MAX_TOTAL_BYTES } from "../system/limits";
import { withScratchFolder } from "../system/scratch-folder";
import { readSources } from "./downloads";
import { type ImportedEntrant, judgeEntrant } from "./judge-entrant";
import { applyRoster, findPeople, readRoster } from "./roster";
import type { Submission } from "./uploads";
import { bytesOf, type WrittenEntrant, withFolderNames, writeEntrant } from "./write-entrant";

/** What {@link importEntries} takes. */
export interface ImportOptions
  extends Pick<RunOptions, "game" | "cwd" | "jobs" | "signal" | "onNotice" | "adviceFor"> {
  /** The downloads: folders or zips. They are only read. */
  sources: readonly string[];
  /** Where to write a folder for each entrant. It must be new or empty. */
  out: string;
  /** A CSV file of the class, whose names the entrants then get. */
  roster?: string;
}

/** What {@link importEntries} did. */
export interface ImportResult {
  /** The absolute path of the folder that was written. */
  out: string;
  /** Everybody who handed something in, by name. */
  entrants: ImportedEntrant[];
  /** The names on the roster that no submission matches. */
  missing: string[];
  /** What the downloads hold that belongs to no entrant. */
  passedOver: LeftOut[];
}

/** The real path that a file has, or would have. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

function resolveOutFolder({ out, sources }: ImportOptions, cwd: string): string {
  const path = resolve(cwd, out);
  if (existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0))
    throw new InputError(`${out} exists already, and an import overwrites nothing.`, "folder-taken");
  const around = sources.find((source) => isInside(realPathOf(path), realPathOf(resolve(cwd, source))));
  if (around !== undefined)
    throw new InputError(
      `${out} lies in the download ${around}, which an import leaves as it is.`,
      "folder-taken",
    );
  return path;
}

async function enter(
  options: ImportOptions,
  boxed: CheckedOptions,
  submissions: readonly Submission[],
  out: string,
): Promise<ImportedEntrant[]> {
  const written: WrittenEntrant[] = [];
  let bytes = 0;
  for (const submission of submissions) {
    options.signal?.throwIfAborted();
    const entrant = await writeEntrant(boxed.game.package, submission, out, options.signal);
    written.push(entrant);
    bytes += bytesOf(entrant.files);
    if (bytes <= MAX_TOTAL_BYTES) continue;
    const limit = megabytes(MAX_TOTAL_BYTES);
    throw new InputError(`the bots' files add up to more than the limit of ${limit}.`, "too-large");
  }
  const jobs = resolveConcurrency(options.jobs);
  const session = await LocalSession.open(boxed.game, boxed.config, jobs, { signal: options.signal });
  const limit = pLimit(jobs);
  try {
    const judging = { context: boxed, session, signal: options.signal };
    return await Promise.all(written.map((entrant) => limit(judgeEntrant, judging, entrant)));
  } finally {
    limit.clearQueue();
    await session.close();
  }
}

/**
 * Turns class downloads from Moodle, Canvas, Google Classroom or GitHub Classroom into one clean folder for each
 * entrant. Every bot is then built and started, confined as a tournament of that folder would confine it.
 *
 * @throws An `InputError` if a download or the roster cannot be read, or `out` holds anything. Nothing is then written.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { importEntries } from "@arena/runner";
 *
 * const { entrants } = await importEntries({ game: boulders, sources: ["submissions.zip"], out: "entries" });
 * for (const { name, ready, note } of entrants) if (!ready) console.log(name, note);
 * ```
 */
export async function importEntries(options: ImportOptions): Promise<ImportResult> {
  if (options.sources.length === 0) throw badOption("an import needs a download.");
  const boxed = await checkRunOptions({ ...options, isolation: await safeIsolation(options.signal) });
  const game = boxed.game.package;
  const out = resolveOutFolder(options, boxed.cwd);
  const roster =
    options.roster === undefined
      ? undefined
      : await readRoster(resolve(boxed.cwd, options.roster), options.roster);
  const isOnRoster = (name: string): boolean => findPeople(roster ?? [], name).length > 0;

  return withScratchFolder(async (scratch) => {
    const context = { game, isOnRoster, cwd: boxed.cwd, scratch, signal: options.signal };
    const { submissions, passedOver } = await readSources(context, options.sources);
    const known = roster ? applyRoster(submissions, roster) : { submissions, missing: [] };
    const named = withFolderNames(game, known.submissions);
    const created = writing(options.out, () => mkdirSync(out, { recursive: true }));
    try {
      return { out, entrants: await enter(options, boxed, named, out), missing: known.missing, passedOver };
    } catch (error) {
      const ours = created ? [out] : named.map(({ name }) => join(out, name));
      for (const path of ours) remove(path);
      throw error;
    }
  });
}
