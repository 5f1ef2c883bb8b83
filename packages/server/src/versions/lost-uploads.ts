import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Services } from "../core/services";
import { LAYOUT } from "../storage/folder";
import type { UploadedVersion, VersionTables } from "./queries";

/** Finds uploads whose files are missing or damaged, and keeps the organiser told until they are back. */
export class LostUploads {
  readonly #lost = new Set<number>();
  /** How each version's file looked when it was last read, so that only one that has changed is read again. */
  readonly #stamps = new Map<number, string>();
  #auditAt = 0;

  /** @param onRestored - Hears of each version whose lost file is back. */
  constructor(
    private readonly services: Services<VersionTables>,
    private readonly onRestored: (version: number) => void,
  ) {}

  /** As last seen. */
  has(version: number): boolean {
    return this.#lost.has(version);
  }

  /** Looks at the files of one entrant, or of everyone. @returns The versions whose files are lost. */
  async find(account: number | null = null): Promise<UploadedVersion[]> {
    const versions = this.services.store.versions.uploaded(account);
    for (const version of versions) await this.#look(version);
    this.#report();
    return versions.filter(({ id }) => this.has(id));
  }

  /** Looks at the files of these versions alone. */
  async lookAt(ids: readonly number[]): Promise<void> {
    const versions = ids.map((id) => this.services.store.versions.get(id) as UploadedVersion);
    await Promise.all(versions.map((version) => this.#look(version)));
    this.#report();
  }

  tick(): void {
    const { clock } = this.services.config;
    if (clock.now() < this.#auditAt) return;
    this.#auditAt = Number.POSITIVE_INFINITY;
    void this.find()
      // The machine is short of files or memory, or the server has closed. The next look will tell.
      .catch(() => {})
      .then(() => {
        this.#auditAt = clock.now() + clock.timing.auditMs;
      });
  }

  async #look(version: UploadedVersion): Promise<void> {
    const { files } = this.services.store;
    const stamp = await stat(files.locate(version.path)).then(
      ({ ino, size, ctimeMs }) => [ino, size, ctimeMs, version.sha256].join(),
      () => "missing",
    );
    if (stamp === this.#stamps.get(version.id)) return;
    const isLost = !(await files.isWhole(version));
    if (isLost !== this.has(version.id)) this.services.changes.tell("versions", version.account);
    if (isLost) this.#lost.add(version.id);
    else if (this.#lost.delete(version.id)) this.onRestored(version.id);
    this.#stamps.set(version.id, stamp);
  }

  #report(): void {
    const { store, alerts } = this.services;
    const lines = [...this.#lost].flatMap((id) => {
      const version = store.versions.get(id);
      return version ? `${store.versions.describe(version)}: ${LAYOUT.uploads}/${version.path}` : [];
    });
    const advice = `Each entrant can hand in the same file again, and with "arena submit" even after the deadline. Or copy it from a backup into ${store.folder}.`;
    const lost = [
      "The files of these uploads are missing or damaged, so they cannot play. Finals that began before the loss are not affected.",
      ...lines,
      advice,
    ];
    alerts.set("lost-uploads", lines.length > 0 && lost.join("\n"));

    const count = store.files.countSetAside();
    alerts.set(
      "set-aside",
      count > 0 &&
        `Uploads that were damaged, or that the database has no record of, are set aside in ${join(store.folder, LAYOUT.setAside)} (${count} in all). They do not play. The text file beside each says whose it is, so that you can ask them to hand it in again. Then move that folder away.`,
    );
  }
}
