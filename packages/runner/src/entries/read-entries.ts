import { InputError } from "@arena/game";
import type { Snapshot } from "../languages/snapshot";
import { megabytes } from "../system/files";
import { MAX_TOTAL_BYTES } from "../system/limits";
import type { EntryContext, FoundBot } from "./find";
import { blameEntry, type LeftOut } from "./left-out";
import { takeSnapshot } from "./take-snapshot";

/** A bot that has been found and read. */
export interface ReadBot extends FoundBot {
  snapshot: Snapshot;
}

const SNAPSHOTS_AT_ONCE = 8;

export async function readBot(context: EntryContext, bot: FoundBot): Promise<ReadBot | LeftOut> {
  try {
    return { ...bot, snapshot: await takeSnapshot(bot.location, context) };
  } catch (error) {
    return blameEntry(bot.entry, error);
  }
}

/** Snapshots bots, in the order given. */
export async function readBots(
  context: EntryContext,
  found: readonly FoundBot[],
): Promise<{ bots: ReadBot[]; broken: LeftOut[] }> {
  const bots: ReadBot[] = [];
  const broken: LeftOut[] = [];
  const counted = new Set<string>();
  let bytes = 0;
  for (let start = 0; start < found.length; start += SNAPSHOTS_AT_ONCE) {
    const batch = found.slice(start, start + SNAPSHOTS_AT_ONCE);
    for (const read of await Promise.all(batch.map((bot) => readBot(context, bot)))) {
      if ("reason" in read) {
        broken.push(read);
        continue;
      }
      bots.push(read);
      const { hash, files } = read.snapshot;
      if (!counted.has(hash)) for (const file of Object.values(files)) bytes += file.length;
      counted.add(hash);
    }
    if (bytes > MAX_TOTAL_BYTES) {
      throw new InputError(
        `the bots' files add up to more than the limit of ${megabytes(MAX_TOTAL_BYTES)}.`,
        "too-large",
      );
    }
  }
  return { bots, broken };
}
