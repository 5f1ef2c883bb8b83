import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { requireNotDisqualified } from "../accounts/accounts";
import type { Base } from "../base";
import { RateLimit } from "../rate-limit";
import { found, Refusal } from "../refusal";
import { requireOpen } from "../schedule";
import { randomKey, sha256 } from "../secrets";
import type { Account } from "../store/accounts";
import { flush } from "../store/folder";
import type { Upload, Version } from "../store/versions";
import { Thread } from "../threads/thread";
import { digestOf } from "./digest";
import { diskName, shownName } from "./file-name";

/** A file that is on its way. Its content throws if it is cut short. */
export interface Arrival {
  name: string;
  content: AsyncIterable<Buffer>;
}

export interface Receipt {
  version: Version;
  isRepeat: boolean;
}

/** The uploads of this many minutes, at the full rate, may wait for their checks. */
const BACKLOG_MINUTES = 2;

/** Takes entrants' files. One is acknowledged only when it, and its row, are on the disk. */
export class Uploads {
  /** How many have arrived in time, but have no row yet. The finals wait for them. */
  beingStored = 0;
  readonly #rate: RateLimit;
  readonly #unzipper: Thread;

  constructor(private readonly base: Base) {
    this.#rate = new RateLimit(base.config.quotas.uploadsPerMinute, "uploads");
    this.#unzipper = new Thread(base);
  }

  get limitBytes(): number {
    return Math.floor(this.base.config.quotas.uploadMb * 2 ** 20);
  }

  tooLarge(): Refusal {
    const advice = "Leave out build output and data that the bot does not read.";
    return new Refusal(
      "too-large",
      `An upload may be at most ${this.base.config.quotas.uploadMb} MB. ${advice}`,
    );
  }

  /** @param arrive - Starts the reading. It is not called for an upload that can be refused unread. */
  async receive(account: Account, arrive: () => Promise<Arrival>): Promise<Receipt> {
    const { store } = this.base;
    requireNotDisqualified(account);
    requireOpen(store);
    await this.#rate.use(account.id);

    const { name, content } = await arrive();
    const fileName = shownName(name);
    const path = `${randomKey()}/${diskName(fileName)}`;
    const file = store.uploadPath(path);
    let receipt: Receipt | undefined;
    try {
      const { hash, bytes } = await this.#write(file, content);
      const upload = { account: account.id, fileName, path, bytes, receivedAt: Date.now() };
      requireOpen(store, upload.receivedAt);
      this.beingStored++;
      receipt = await this.#keep(upload, file, hash).finally(() => this.beingStored--);
      return receipt;
    } finally {
      if (receipt?.version.path !== path) await rm(dirname(file), { recursive: true, force: true });
    }
  }

  /** Makes an accepted version the one that plays. */
  activate(account: Account, version: Version): void {
    const { store, changes } = this.base;
    requireNotDisqualified(account);
    requireOpen(store);
    if (version.status !== "accepted") throw new Refusal("no-bot", "Only an accepted version can play.");
    store.accounts.activate(account.id, version.id);
    changes.tell("versions", [account.id]);
    changes.tell("ladder");
  }

  close(): Promise<void> {
    return this.#unzipper.close();
  }

  async #write(file: string, content: AsyncIterable<Buffer>): Promise<{ hash: string; bytes: number }> {
    const [hash, limit, tooLarge] = [createHash("sha256"), this.limitBytes, this.tooLarge()];
    let bytes = 0;
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of content) {
        bytes += chunk.length;
        if (bytes > limit) throw tooLarge;
        hash.update(chunk);
        yield chunk;
      }
    }
    await mkdir(dirname(file));
    await pipeline(measured, createWriteStream(file));
    if (bytes === 0)
      throw new Refusal("bad-request", "That file is empty. Save your bot, and choose it again.");
    return { hash: hash.digest("hex"), bytes };
  }

  async #keep(upload: Omit<Upload, "digest">, file: string, hash: string): Promise<Receipt> {
    const { store, changes } = this.base;
    await flush(file, "file");
    await Promise.all([dirname(file), store.uploadPath("")].map((folder) => flush(folder, "folder")));
    const ofZip = file.endsWith(".zip") ? await this.#unzipper.call("digestZip", file) : null;
    const digest = this.#identify(upload, ofZip ?? digestOf([[file, hash]]));

    found(store.accounts.get(upload.account), "account");
    const earlier = store.versions.withDigest(upload.account, digest);
    if (earlier && !earlier.mayRetry) return { version: earlier, isRepeat: true };
    this.#checkQuotas(upload.account, earlier ? 0 : upload.bytes);
    if (earlier) store.versions.checkAgain(earlier.id);
    const { id } = earlier ?? store.versions.add({ ...upload, digest }, "checking");
    changes.tell("versions", [upload.account]);
    return { version: store.versions.get(id) as Version, isRepeat: false };
  }

  /** A file may have been rejected for its name, such as that of a kit's file. Under another, it is a new version. */
  #identify({ account, path }: Omit<Upload, "digest">, digest: string): string {
    const earlier = this.base.store.versions.withDigest(account, digest);
    const [name, earlierName] = [path, earlier?.path].map((one) => basename(one ?? ""));
    return earlier?.status === "rejected" && name !== earlierName ? sha256(digest + name) : digest;
  }

  #checkQuotas(account: number, bytes: number): void {
    const { versions } = this.base.store;
    const { entrantMb, uploadsPerMinute } = this.base.config.quotas;
    if (versions.bytes(account) + bytes > entrantMb * 2 ** 20) {
      const problem = `All your uploads together may be at most ${entrantMb} MB.`;
      throw new Refusal("too-large", `${problem} The organiser can raise that.`);
    }
    if (versions.countUnchecked(account) >= BACKLOG_MINUTES * uploadsPerMinute)
      throw new Refusal("too-often", "Your earlier uploads are still being checked. Wait for them.", 10);
  }
}
