import { createHash } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readdirSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { rename } from "@arena/support/files";
import { randomKey } from "../core/secrets";
import { flush, LAYOUT } from "../storage/folder";

/** What the database knows of an upload's file. */
export interface UploadFile {
  /** Under `uploads`: a folder with a random name, and the file in it. */
  path: string;
  bytes: number;
  /** Null where an earlier release stored it. */
  sha256: string | null;
}

const foldersIn = (path: string): string[] =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** The files that entrants have handed in. One is only ever removed with its entrant, at the organiser's word. */
export class UploadFiles {
  /** @param folder - The contest's. */
  constructor(private readonly folder: string) {}

  locate(path: string): string {
    return join(this.folder, LAYOUT.uploads, path);
  }

  /** Whether its file is there, with the bytes that were handed in. */
  async isWhole({ path, bytes, sha256 }: UploadFile): Promise<boolean> {
    const hash = createHash("sha256");
    const file = createReadStream(this.locate(path));
    try {
      for await (const chunk of file) hash.update(chunk);
    } catch (error) {
      if (/^(ENOENT|ENOTDIR|EISDIR|EACCES|EIO)$/.test(Object(error).code)) return false;
      throw error;
    }
    return file.bytesRead === bytes && (sha256 === null || sha256 === hash.digest("hex"));
  }

  /**
   * Moves a file that has arrived to `path`, and waits until it is on the disk. A damaged one there is set aside.
   *
   * @param receipt - Says whose it is, should the database ever forget.
   */
  async keep(arrived: string, path: string, receipt: string): Promise<void> {
    const key = dirname(path);
    await flush(arrived, "file");
    if (existsSync(this.locate(key)) && readdirSync(this.locate(key)).length > 0)
      this.#setAside(key, `${key}-damaged`);
    for (const folder of [this.locate(key), dirname(this.#receiptOf(key))])
      mkdirSync(folder, { recursive: true });
    await writeFile(this.#receiptOf(key), `${receipt}\n`);
    rename(arrived, this.locate(path));
    await Promise.all([key, ""].map((folder) => flush(this.locate(folder), "folder")));
  }

  async remove(path: string): Promise<void> {
    const key = dirname(path);
    for (const one of [this.locate(key), this.#receiptOf(key)])
      await rm(one, { recursive: true, force: true });
  }

  /** The names of the uploads' folders. */
  list(): string[] {
    return foldersIn(this.locate(""));
  }

  /** Sets aside every upload but these, and brings back those of them that were set aside under another database. */
  reconcile(paths: readonly string[]): void {
    const named = new Set(paths.map(dirname));
    for (const key of this.list()) if (!named.delete(key)) this.#setAside(key, key);
    for (const key of named) if (existsSync(this.#aside(key))) rename(this.#aside(key), this.locate(key));
  }

  /** How many uploads lie set aside. */
  countSetAside(): number {
    return existsSync(this.#aside("")) ? foldersIn(this.#aside("")).length : 0;
  }

  #setAside(key: string, name: string): void {
    mkdirSync(this.#aside(""), { recursive: true });
    const free = existsSync(this.#aside(name)) ? `${name}-${randomKey().slice(0, 6)}` : name;
    rename(this.locate(key), this.#aside(free));
    if (existsSync(this.#receiptOf(key))) rename(this.#receiptOf(key), this.#aside(`${free}.txt`));
  }

  #aside(name: string): string {
    return join(this.folder, LAYOUT.setAside, name);
  }

  #receiptOf(key: string): string {
    return join(this.folder, LAYOUT.receipts, `${key}.txt`);
  }
}
