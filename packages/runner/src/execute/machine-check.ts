// Before a bot is blamed, the machine must show that it is sound. A bot's own words prove nothing, since an entrant
// could print "No space left on device" in order to stop a contest.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Fault } from "@arena/game";
import { remove } from "@arena/support/files";
import { LANGUAGES } from "../languages/drivers";
import { machineFault } from "../languages/errors";
import { makeSnapshot, type Snapshot } from "../languages/snapshot";
import type { Isolation, Verdict } from "./executor";
import { confines } from "./limits";

const NO_ROOM = /No space left on device|Disk quota exceeded|not enough space on the disk|ENOSPC|EDQUOT/i;
/** What the sandbox's own programs, and a runtime that gets no thread or file, say as they fail. */
const CANNOT_START =
  /^\s*(bwrap|prlimit|setpriv|unshare): |Resource temporarily unavailable|Cannot allocate memory|Too many open files/m;
/** A bot that fails with this much room on the disk has asked for too much. */
const NEEDED_MB = 256;

/** A bot that is known to be sound: of this language if one can run. Its hash is new, so no cache answers for it. */
function sampleBot(driver: string, isolation: Isolation): Snapshot {
  const runnable = LANGUAGES.filter(({ buildForWasm }) => isolation !== "wasm" || buildForWasm);
  const withSamples = runnable.flatMap(({ name, sample }) => (sample ? { name, sample } : []));
  const { name, sample } = withSamples.find((language) => language.name === driver) ?? withSamples[0];
  const files = { [sample.name]: Buffer.from(sample.text) };
  return makeSnapshot(name, { main: sample.name, files, ownsFolder: false, usesKit: false }, [randomUUID()]);
}

/** Its methods throw an `InputError` with the code "machine-fault" if a failure is not the bot's. */
export class MachineCheck {
  /** The trials of a sample bot that are under way, by driver. */
  readonly #trials = new Map<string, Promise<void>>();

  /** @param folder - The session's temporary folder. */
  constructor(
    private readonly folder: string,
    private readonly isolation: Isolation,
    private readonly tryBot: (sample: Snapshot) => Promise<Verdict>,
  ) {}

  /** Throws if `failure` speaks of a full disk, and the temporary folder's really is nearly full. */
  async requireRoom(failure: string): Promise<void> {
    if (!NO_ROOM.test(failure)) return;
    // Only writing tells, since the free space that a disk reports leaves out quotas.
    const probe = join(this.folder, `probe-${randomUUID()}`);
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

  /** Throws if the disk is full, or no bot of that language works. */
  async requireSound(driver: string, failure: string): Promise<void> {
    await this.requireRoom(failure);
    const trial =
      this.#trials.get(driver) ?? this.#trySample(driver).finally(() => this.#trials.delete(driver));
    this.#trials.set(driver, trial);
    await trial;
  }

  /**
   * Throws if a match's forfeits are the machine's.
   *
   * @returns Whether a bot may have failed to start for a shortage that has passed. Nothing of the match has been
   * shown to it by then, so a second try gains a cheat nothing.
   */
  async reviewForfeits(faults: readonly (Fault | null)[], drivers: readonly string[]): Promise<boolean> {
    let mayHavePassed = false;
    for (const [seat, fault] of faults.entries()) {
      if (!fault) continue;
      // A bot in the sandbox cannot reach this machine's disks.
      if (!confines(this.isolation)) await this.requireRoom(fault.message);
      const couldNotStart = fault.turn < 0 && CANNOT_START.test(fault.message);
      if (couldNotStart || (fault.turn < 0 && fault.kind === "timeout"))
        await this.requireSound(drivers[seat], "");
      mayHavePassed ||= couldNotStart;
    }
    return mayHavePassed;
  }

  async #trySample(driver: string): Promise<void> {
    const sample = sampleBot(driver, this.isolation);
    const verdict = await this.tryBot(sample);
    if (verdict.ok) return;
    await this.requireRoom(verdict.reason);
    throw machineFault(
      `this machine cannot run even a trivial bot such as ${sample.main}: ${verdict.reason}`,
    );
  }
}
