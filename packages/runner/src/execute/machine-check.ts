// Before a bot is blamed, the machine must show that it is sound. A bot's own words prove nothing, since an entrant
// could print "No space left on device" in order to stop a contest.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remove } from "@arena/game/internal/files";
import { LANGUAGES } from "../languages/drivers";
import { machineFault } from "../languages/errors";
import { makeSnapshot, type Snapshot } from "../languages/snapshot";

const NO_ROOM = /No space left on device|Disk quota exceeded|not enough space on the disk|ENOSPC|EDQUOT/i;
/** A bot that fails with this much room has asked for too much. */
const NEEDED_MB = 256;

/** @throws An `InputError` if `failure` speaks of a full disk, and the disk of `folder` really is nearly full. */
export async function requireRoom(failure: string, folder: string): Promise<void> {
  if (!NO_ROOM.test(failure)) return;
  // Only writing tells, since the free space that a disk reports leaves out quotas.
  const probe = join(folder, `probe-${randomUUID()}`);
  try {
    await writeFile(probe, new Array(NEEDED_MB).fill(Buffer.alloc(2 ** 20, 1)));
  } catch {
    throw machineFault(
      `the disk of the temporary folder ${tmpdir()} is full. Free some space, or set TMPDIR to another folder.`,
    );
  } finally {
    remove(probe);
  }
}

/** A bot of this language that is known to be sound, if its driver has one. Its hash is new, so no cache answers for it. */
export function sampleBot(name: string): Snapshot | undefined {
  const { sample } = LANGUAGES.find((driver) => driver.name === name) ?? {};
  if (!sample) return undefined;
  const files = { [sample.name]: Buffer.from(sample.text) };
  return makeSnapshot(name, { main: sample.name, files, ownsFolder: false, usesKit: false }, [randomUUID()]);
}
