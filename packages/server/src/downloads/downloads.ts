import { once } from "node:events";
import { PassThrough, type Readable } from "node:stream";
import { Interrupted } from "../core/failures";
import { Refusal } from "../core/refusal";
import { isSeasonOver } from "../core/season";
import type { Services } from "../core/services";
import type { GameFiles } from "../finals/tournament-file";
import { Thread } from "../threads/thread";
import type { LostUploads } from "../versions/lost-uploads";
import type * as jobs from "./jobs";
import type { Download } from "./routes";

const MAX_AT_ONCE = 4;

/** Makes the organiser's zips while they are being sent, each on a thread of its own. */
export class Downloads {
  readonly #threads = new Set<Thread<typeof jobs>>();
  #isClosed = false;

  constructor(
    private readonly services: Services,
    private readonly lost: LostUploads,
  ) {}

  /** While it is, no file that a backup has listed may be pruned. */
  get isPacking(): boolean {
    return this.#threads.size > 0;
  }

  /** It returns once there is something to send, so that an early failure is an error and not a broken zip. */
  async start(name: Download): Promise<Readable> {
    if (name === "finals" && this.services.store.state.get().finals !== "done")
      throw new Refusal("wrong-time", "The finals have not been played yet.");
    if (name === "backup" && isSeasonOver(this.services.store.state.get()))
      throw new Refusal("season-over", "The present season's backup holds this one too.");
    const lost = (await this.lost.find()).map(({ id }) => id);
    const game = name === "entries" ? await this.#packGame() : [];
    const { contestFiles } = this.services.config;
    const thread = this.#addThread();
    const zip = thread.output.pipe(new PassThrough());
    zip.on("close", () => this.#endThread(thread));
    thread.call("packDownload", name, { lost, contestFiles, game }).catch((error) => zip.destroy(error));
    await once(zip, "readable");
    return zip;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#threads].map((thread) => thread.end()));
  }

  /** On the zip's own thread, whatever the game prints as it loads would land in the zip. */
  async #packGame(): Promise<GameFiles> {
    if (typeof this.services.config.game.source !== "string") return [];
    const thread = this.#addThread();
    return thread.call("packEntriesGame").finally(() => this.#endThread(thread));
  }

  #addThread(): Thread<typeof jobs> {
    if (this.#isClosed) throw new Interrupted();
    if (this.#threads.size >= MAX_AT_ONCE)
      throw new Refusal("busy", "Wait for the other downloads to end.", 10);
    const thread = new Thread<typeof jobs>(this.services);
    this.#threads.add(thread);
    return thread;
  }

  async #endThread(thread: Thread<typeof jobs>): Promise<void> {
    await thread.end();
    this.#threads.delete(thread);
  }
}
