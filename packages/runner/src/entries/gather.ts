import { InputError } from "@arena/game";
import { type Found, findBots, noteBroken, type Search } from "./find";
import type { Snapshot } from "./snapshot";
import { MAX_BOTS, MAX_TOTAL_BYTES, megabytes } from "./sources";
import { takeSnapshot } from "./take-snapshot";

/** A bot that has been found and read. */
export interface Gathered extends Found {
  group: number;
  snapshot: Snapshot;
}

const SNAPSHOTS_AT_ONCE = 8;

/** Runs one entry's step. If the entry is at fault, that is noted in the search and the result is empty. */
async function noting<T>(search: Search, entry: string, step: () => T[] | Promise<T[]>): Promise<T[]> {
  try {
    return await step();
  } catch (error) {
    noteBroken(search, entry, error);
    return [];
  }
}

/** Finds and snapshots the bots of each group of entries. Those that fail go to `search.broken`. */
export async function gather(
  search: Search,
  groups: readonly (readonly string[])[],
  folders: readonly boolean[],
): Promise<Gathered[]> {
  const found: (Found & { group: number })[] = [];
  for (const [group, entries] of groups.entries()) {
    for (const entry of entries) {
      const bots = await noting(search, entry, () => findBots(search, entry, folders[group] ?? false));
      found.push(...bots.map((bot) => ({ ...bot, group })));
      if (found.length > MAX_BOTS) throw new InputError(`there are more than the limit of ${MAX_BOTS} bots.`);
    }
  }

  const gathered: Gathered[] = [];
  const sizes = new Map<string, number>();
  for (let start = 0; start < found.length; start += SNAPSHOTS_AT_ONCE) {
    const batch = found.slice(start, start + SNAPSHOTS_AT_ONCE);
    const read = batch.map((bot) =>
      noting(search, bot.entry, async () => [{ ...bot, snapshot: await takeSnapshot(bot.place, search) }]),
    );
    for (const bot of (await Promise.all(read)).flat()) {
      gathered.push(bot);
      sizes.set(
        bot.snapshot.hash,
        Object.values(bot.snapshot.files).reduce((total, file) => total + file.length, 0),
      );
    }
    if ([...sizes.values()].reduce((total, size) => total + size, 0) > MAX_TOTAL_BYTES) {
      throw new InputError(`the bots' files add up to more than the limit of ${megabytes(MAX_TOTAL_BYTES)}.`);
    }
  }
  return gathered;
}
