import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { deserialize, serialize } from "node:v8";
import { remove } from "@arena/support/files";
import type { Snapshot } from "../languages/snapshot";
import { type EntryContext, type FoundBot, findBots } from "./find";
import { blameEntry, type LeftOut, type PassedOver, refuseBroken } from "./left-out";
import { takeSnapshot } from "./take-snapshot";
import { isZipped, withUnpacked } from "./zip/zipped-bot";

/** The file that Arena chose to start a folder's or a zip's bot from. */
export interface MainFile {
  /** From the top of the folder or zip, with forward slashes. */
  path: string;
  /** Why, and what else there does not play, as sentences. */
  reason: string;
}

/** A bot that has been found and read. */
export interface ReadBot extends FoundBot {
  snapshot: Snapshot;
  /** Undefined if there was nothing to choose, as for a lone file. */
  mainFile?: MainFile;
  /** What its zip holds that may have been meant as the bot. */
  passedOver: PassedOver[];
}

const SNAPSHOTS_AT_ONCE = 8;

/**
 * Snapshots a bot, or says why not. A zip that merely lies among the entries and yields no bot is passed over.
 *
 * @param onMainFile - Hears the choice as soon as it is made, and so also for a bot that then cannot be read.
 */
export async function readBot(
  context: EntryContext,
  bot: FoundBot,
  onMainFile?: (mainFile: MainFile) => void,
): Promise<ReadBot | LeftOut | PassedOver> {
  let isStrayZip = Boolean(bot.isMember) && isZipped(bot.location);
  try {
    return await withUnpacked(context.game.package, bot.location, async (location, omissions) => {
      isStrayZip = false;
      const mainFile =
        location.kind === "folder"
          ? { path: location.main.replaceAll(sep, "/"), reason: location.reason }
          : undefined;
      if (mainFile) onMainFile?.(mainFile);
      const passedOver = [...omissions].map(([name, why]) => ({ entry: join(bot.entry, name), ...why }));
      const snapshot = await takeSnapshot(location, context, bot.oldVersion?.cwd);
      return { ...bot, snapshot, mainFile, passedOver };
    });
  } catch (error) {
    const leftOut = blameEntry(bot.entry, error);
    return isStrayZip ? { ...leftOut, reason: leftOut.reason.replace(/\.$/, ""), mayBeEntry: true } : leftOut;
  }
}

const MEMORY_BYTES = 256 * 2 ** 20;

/** It has a function to itself so that the getter keeps no files alive. They stay only while they are in use. */
function withFilesIn(path: string, rest: Omit<Snapshot, "files">): Snapshot {
  let loaded: WeakRef<Snapshot["files"]> | undefined;
  return {
    ...rest,
    get files() {
      const files: Snapshot["files"] = loaded?.deref() ?? deserialize(readFileSync(path));
      loaded = new WeakRef(files);
      return files;
    },
  };
}

/** Holds a run's snapshots: the first in memory, and the rest on the disk, so that their total size needs no limit. */
export class Shelf {
  #bytes = 0;
  #folder: string | undefined;

  constructor(private readonly memoryBytes = MEMORY_BYTES) {}

  /** @returns An equal snapshot, to use in its place until {@link clear}. */
  keep(snapshot: Snapshot): Snapshot {
    const { files, ...rest } = snapshot;
    for (const file of Object.values(files)) this.#bytes += file.length;
    if (this.#bytes <= this.memoryBytes) return snapshot;
    this.#folder ??= mkdtempSync(join(tmpdir(), "arena-"));
    const path = join(this.#folder, snapshot.hash);
    writeFileSync(path, serialize(files));
    return withFilesIn(path, rest);
  }

  clear(): void {
    if (this.#folder) remove(this.#folder);
  }
}

/** Snapshots bots, in the order given. */
export async function readBots(context: EntryContext, found: readonly FoundBot[], shelf?: Shelf) {
  const bots: ReadBot[] = [];
  const broken: LeftOut[] = [];
  const passedOver: PassedOver[] = [];
  for (let start = 0; start < found.length; start += SNAPSHOTS_AT_ONCE) {
    const batch = found.slice(start, start + SNAPSHOTS_AT_ONCE);
    for (const read of await Promise.all(batch.map((bot) => readBot(context, bot)))) {
      if ("mayBeEntry" in read) passedOver.push(read);
      else if ("reason" in read) broken.push(read);
      else {
        bots.push({ ...read, snapshot: shelf?.keep(read.snapshot) ?? read.snapshot });
        passedOver.push(...read.passedOver);
      }
    }
  }
  return { bots, broken, passedOver };
}

/** @throws An `InputError` that names the entry and why it is no bot. */
export async function findOneBot(context: EntryContext, entry: string): Promise<FoundBot> {
  const { bots, broken } = await findBots(context, [{ entries: [entry] }]);
  if (broken.length > 0) throw refuseBroken(broken);
  return bots[0];
}

/** @throws An `InputError` that names the entry and why it cannot be found or read. */
export async function readOneBot(
  context: EntryContext,
  entry: string,
  onMainFile?: (mainFile: MainFile) => void,
): Promise<ReadBot> {
  const read = await readBot(context, await findOneBot(context, entry), onMainFile);
  if ("reason" in read) throw refuseBroken([read]);
  return read;
}
