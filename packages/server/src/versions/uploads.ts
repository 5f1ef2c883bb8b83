import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { languageOf } from "@arena/runner/internal";
import pLimit from "p-limit";
import { type Account, requireNotDisqualified, type Viewer } from "../core/account";
import { languageOfDriver, refusedLanguages } from "../core/languages";
import { found, RateLimit, Refusal } from "../core/refusal";
import { phaseOf, requireOpen } from "../core/schedule";
import { randomKey, sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import type { Arrival } from "../http/multipart";
import { Thread } from "../threads/thread";
import { diskName, shownName } from "./file-name";
import { digestOf } from "./hashes";
import type * as jobs from "./jobs";
import type { LostUploads } from "./lost-uploads";
import type { UploadedVersion, Version, VersionTables } from "./queries";

interface Receipt {
  version: Version;
  isRepeat: boolean;
}

/** A file that has arrived whole, and lies in the scratch folder. */
interface Arrived extends Pick<Version, "account" | "person" | "fileName" | "bytes" | "receivedAt"> {
  file: string;
  sha256: string;
  isInTime: boolean;
}

/** The uploads of this many minutes, at the full rate, may wait for their checks. */
const BACKLOG_MINUTES = 2;

/** Takes entrants' files. One is acknowledged only when it, and its row, are on the disk. */
export class Uploads {
  /** How many have arrived, but have no row yet. */
  #beingStored = 0;
  readonly #rate: RateLimit;
  readonly #unzipper: Thread<typeof jobs>;
  /** The same file may arrive twice at once. */
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly services: Services<VersionTables>,
    private readonly lost: LostUploads,
  ) {
    this.#rate = new RateLimit(services.config.quotas.uploadsPerMinute, "uploads");
    this.#unzipper = new Thread(services);
  }

  get limitBytes(): number {
    return Math.floor(this.services.config.quotas.uploadMb * 2 ** 20);
  }

  /** Whether an upload that came in time may yet become a finalist's bot. The finals wait for that. */
  get areUndecided(): boolean {
    return (
      this.#beingStored > 0 || this.services.store.versions.contending().some(({ id }) => !this.lost.has(id))
    );
  }

  tooLarge(): Refusal {
    const { uploadMb } = this.services.config.quotas;
    const advice = "Leave out build output and data that the bot does not read.";
    return new Refusal("too-large", `An upload may be at most ${uploadMb} MB. ${advice}`);
  }

  /** @param arrive - Starts the reading. It is not called for an upload that can be refused unread. */
  async receive(account: Viewer, arrive: () => Promise<Arrival>): Promise<Receipt> {
    const { store } = this.services;
    const isOpen = (): boolean => phaseOf(store.state.get()) === "open";
    requireNotDisqualified(account);
    // A file that the server has lost is welcome back at any time.
    if (!isOpen() && (await this.lost.find(account.id)).length === 0) requireOpen(store);
    await this.#rate.use(account.id);

    const { name, content } = await arrive();
    const fileName = shownName(name);
    const file = join(store.scratchPath(), diskName(fileName));
    try {
      const written = await this.#write(file, content);
      const timing = { receivedAt: Date.now(), isInTime: isOpen() };
      this.#beingStored++;
      return await this.#keep({
        account: account.id,
        person: account.person.id,
        file,
        fileName,
        ...written,
        ...timing,
      }).finally(() => this.#beingStored--);
    } finally {
      await rm(dirname(file), { recursive: true, force: true });
    }
  }

  /** Makes an accepted version the one that plays, whatever comes of those that are being checked. */
  activate(account: Account, version: Version): void {
    requireNotDisqualified(account);
    requireOpen(this.services.store);
    if (version.status !== "accepted") throw new Refusal("no-bot", "Only an accepted version can play.");
    this.#activate(version);
  }

  close(): Promise<void> {
    return this.#unzipper.close();
  }

  #activate(version: Version): void {
    const { store, changes } = this.services;
    store.transaction(() => {
      store.accounts.activate(version.account, version.id);
      store.versions.dropChoices(version.account);
    });
    changes.tell("versions", version.account);
    changes.tell("ladder");
  }

  async #write(file: string, content: AsyncIterable<Buffer>): Promise<Pick<Arrived, "sha256" | "bytes">> {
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
    await mkdir(dirname(file), { recursive: true });
    await pipeline(measured, createWriteStream(file));
    if (bytes === 0)
      throw new Refusal("bad-request", "That file is empty. Save your bot, and choose it again.");
    return { sha256: hash.digest("hex"), bytes };
  }

  async #keep(arrived: Arrived): Promise<Receipt> {
    const { store, changes } = this.services;
    const ofContent = await this.#digestOf(arrived);
    return this.#oneAtATime(async () => {
      const digest = this.#identify(arrived, ofContent);
      const earlier = store.versions.withDigest(arrived.account, digest);
      const isRestored = earlier !== undefined && (await this.#restore(earlier as UploadedVersion, arrived));
      if (!arrived.isInTime && !isRestored) requireOpen(store);
      const { id } = earlier ?? (await this.#add(arrived, digest));
      if (earlier && arrived.isInTime) this.#chooseAgain(id);
      changes.tell("versions", arrived.account);
      return { version: found(store.versions.get(id), "account"), isRepeat: earlier?.mayRetry === 0 };
    });
  }

  /** A zip that cannot be opened just now is still taken, as its bytes. Its check will say what is wrong. */
  async #digestOf({ file, sha256: hash }: Arrived): Promise<string> {
    const { readingMs } = this.services.config.clock.timing;
    const ofZip =
      file.endsWith(".zip") &&
      (await this.#unzipper.callWithin(readingMs, "digestZip", file).catch(() => null));
    return ofZip || digestOf([[file, hash]]);
  }

  /** A file may have been rejected for its name, such as that of a kit's file. Under another, it is a new version. */
  #identify({ account, file }: Arrived, digest: string): string {
    const earlier = this.services.store.versions.withDigest(account, digest);
    const [name, earlierName] = [file, earlier?.path].map((one) => basename(one ?? ""));
    return earlier?.status === "rejected" && name !== earlierName ? sha256(digest + name) : digest;
  }

  async #add(arrived: Arrived, digest: string): Promise<Version> {
    const { store } = this.services;
    // What a zip or a script is written in shows only at its check.
    const language = languageOfDriver(languageOf(arrived.file)?.name);
    const refusal = language && refusedLanguages(this.services)[language];
    if (refusal) throw new Refusal("wrong-language", refusal);
    this.#checkQuotas(arrived.account, arrived.bytes);
    const path = `${randomKey()}/${basename(arrived.file)}`;
    try {
      await this.#storeFile(arrived, path);
      return store.transaction(() => {
        found(store.accounts.get(arrived.account), "account");
        const version = store.versions.add({ ...arrived, path, digest }, "checking");
        store.versions.choose(version);
        return version;
      });
    } catch (error) {
      // Its sender is told that it was not taken.
      await store.files.remove(path);
      throw error;
    }
  }

  /** @returns Whether the version's file was lost, and is now back. */
  async #restore(version: UploadedVersion, arrived: Arrived): Promise<boolean> {
    if (!(await this.lost.find(version.account)).some(({ id }) => id === version.id)) return false;
    // A lone file and a zip of it are the same version.
    const isAlike = extname(version.path) === extname(arrived.file);
    const path = isAlike ? version.path : `${dirname(version.path)}/${basename(arrived.file)}`;
    await this.#storeFile(arrived, path);
    this.services.store.versions.replaceFile(version.id, { ...arrived, path });
    await this.lost.find(version.account);
    return true;
  }

  #storeFile({ account, file, fileName, receivedAt }: Arrived, path: string): Promise<void> {
    const { accounts, files } = this.services.store;
    const { name } = found(accounts.get(account), "account");
    return files.keep(file, path, `${name} handed in ${fileName} at ${new Date(receivedAt).toISOString()}.`);
  }

  /** Handing a version in again is choosing it again. */
  #chooseAgain(id: number): void {
    const { store } = this.services;
    const version = found(store.versions.get(id), "account");
    if (version.mayRetry) this.#checkQuotas(version.account, 0);
    if (version.status === "accepted") this.#activate(version);
    else if (version.status === "checking" || version.mayRetry) store.versions.choose(version);
  }

  #checkQuotas(account: number, bytes: number): void {
    const { versions } = this.services.store;
    const { entrantMb, uploadsPerMinute } = this.services.config.quotas;
    if (versions.bytes(account) + bytes > entrantMb * 2 ** 20) {
      const problem = `All your uploads together may be at most ${entrantMb} MB.`;
      throw new Refusal("too-large", `${problem} The organiser can raise that.`);
    }
    if (versions.countQueued(account) >= BACKLOG_MINUTES * uploadsPerMinute)
      throw new Refusal("too-often", "Your earlier uploads are still being checked. Wait for them.", 10);
  }
}
