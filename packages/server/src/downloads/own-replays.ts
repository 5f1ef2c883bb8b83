import { once } from "node:events";
import type { PassThrough, Readable } from "node:stream";
import pLimit from "p-limit";
import { ZipFile } from "yazl";
import { RateLimit, Refusal } from "../core/refusal";
import type { Sight } from "../core/sight";
import { viewSeats } from "../matches/handlers";
import type * as jobs from "../matches/jobs";
import { type MatchFilter, type MatchStore, resultOf } from "../matches/queries";
import type { Thread } from "../threads/thread";

const MAX_MATCHES = 1000;
const DOWNLOADS_A_MINUTE = 10;

/** Zips an entrant's replays as they are being sent. */
export class OwnReplays {
  readonly #rate = new RateLimit(DOWNLOADS_A_MINUTE, "downloads of replays");
  /** A whole class's zips hold up somebody who wants to watch a match by one replay at most. */
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly matches: MatchStore,
    private readonly fileThread: Thread<typeof jobs>,
  ) {}

  async start(sight: Sight, of: NonNullable<MatchFilter["of"]>, before?: number): Promise<Readable> {
    await this.#rate.use(of.account);
    const listed = this.matches.list({ of, before, limit: MAX_MATCHES }, sight.matches);
    if (!listed.some(({ replay }) => replay)) throw new Refusal("not-found", "No such replays are kept.");
    const zip = new ZipFile();
    const output = zip.outputStream as PassThrough;
    const leaving = new AbortController();
    output.on("close", () => leaving.abort());
    const fill = async (): Promise<void> => {
      for (const { id, replay, players, winner } of listed) {
        const read = (path: string) =>
          this.fileThread.call("readReplayText", path, ...viewSeats(sight, players));
        const text = replay && (await this.#oneAtATime(read, replay));
        leaving.signal.throwIfAborted();
        const result = resultOf({ winner }, players[0].account === of.account ? 0 : 1);
        if (text) zip.addBuffer(Buffer.from(text), `${id}-${result}.json`);
        if (output.writableNeedDrain) await once(output, "drain", { signal: leaving.signal });
      }
      zip.end();
    };
    fill().catch((error) => output.destroy(error));
    return output;
  }
}
