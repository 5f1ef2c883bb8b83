import { gzipSync } from "node:zlib";
import { InputError } from "@arena/game";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { describeFailure, Interrupted } from "../core/failures";
import { busy } from "../core/refusal";
import type { Services } from "../core/services";
import { Thread } from "../threads/thread";
import type * as jobs from "./jobs";
import type { MatchTables } from "./queries";

const CACHE_BYTES = 32 * 2 ** 20;
const MAX_WAITING = 100;
/** How long a failure stands before that match is tried again, since the game's file may have been mended. */
const FAILURE_MS = 60_000;
/** How many of the latest matches are played again at a start, to tell whether the rules have changed. */
const AUDITED_MATCHES = 20;

/** With neither a transcript nor problems, a page still shows a match's moves and logs. */
const NOTHING = gzipSync("{}");

/**
 * What pages need to show a game whose rules they lack: above all, its pictures. The game's code runs on a thread of
 * its own, once for a match however many watch it.
 */
export class Transcripts {
  readonly #thread: Thread<typeof jobs>;
  readonly #oneAtATime = pLimit(1);
  /** Gzipped JSON, by the path of the replay. */
  readonly #cache = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: async (path, _, { options }) => {
      const { zipped, isSound } = await this.#oneAtATime(() => this.#record(path));
      if (!isSound) options.ttl = FAILURE_MS;
      return zipped;
    },
  });

  constructor(private readonly services: Services<MatchTables>) {
    this.#thread = new Thread(services);
  }

  /** The same for everyone, so it has nothing that a bot wrote but its moves. */
  async of(replay: string): Promise<Uint8Array> {
    if (!this.#cache.has(replay) && this.#oneAtATime.pendingCount >= MAX_WAITING) throw busy();
    return this.#cache.forceFetch(replay);
  }

  /** Warns the organiser if the game's file no longer plays the latest matches as it did. */
  audit(): Promise<void> {
    const { store, config, alerts } = this.services;
    return this.#oneAtATime(async () => {
      try {
        const paths = store.replays.latest(AUDITED_MATCHES);
        if (paths.length === 0) return;
        const problem = await this.#thread.callWithin(config.clock.timing.drawingMs, "findMisfit", paths);
        if (problem) this.#warnOfChange(problem);
      } catch (error) {
        if (error instanceof InputError) this.#warnOfChange(error.message);
        else if (!(error instanceof Interrupted)) warnOfPictures(alerts, describeFailure(error));
      }
    });
  }

  close(): Promise<void> {
    return this.#thread.close(0);
  }

  async #record(path: string): Promise<{ zipped: Uint8Array; isSound: boolean }> {
    const { config, alerts } = this.services;
    const { zipped, misfit, fault } = await this.#thread
      .callWithin(config.clock.timing.drawingMs, "recordMatch", path)
      .catch((error): jobs.RecordedMatch => {
        if (error instanceof Interrupted) throw busy();
        return { fault: describeFailure(error) };
      });
    if (misfit) this.#warnOfChange(misfit);
    if (fault) warnOfPictures(alerts, fault);
    // The next thread reads the game's file as it is then.
    if (misfit || fault) await this.#thread.end(0);
    return { zipped: zipped ?? NOTHING, isSound: !misfit && !fault };
  }

  #warnOfChange(problem: string): void {
    const { alerts } = this.services;
    if (alerts.has("changed-rules")) return;
    alerts.raise(
      "changed-rules",
      `Warning: the game's file has changed, and an earlier match no longer fits it: ${problem}
Such matches still count on the ladder, and cannot be watched. If you did not mean that, put the earlier file back.`,
    );
  }
}

export function warnOfPictures(alerts: Services["alerts"], fault: string): void {
  alerts.raise("pictures", `A match cannot be drawn, which changes no result: ${fault}`);
}
