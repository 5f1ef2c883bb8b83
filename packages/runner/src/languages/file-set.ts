import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isInside, megabytes, portablePath, readLimited } from "@arena/support/files";
import { compareText, decodeText, formatCount } from "@arena/support/text";
import { MAX_BOT_BYTES, MAX_FILES, MAX_SOURCE_BYTES } from "../system/limits";
import { brokenBot } from "./errors";
import type { Snapshot } from "./snapshot";

/** A source as its text, however it was saved. */
export function readSource(path: string, shownAs: string): string {
  return decodeText(readLimited(path, shownAs, MAX_SOURCE_BYTES));
}

/** The files of one bot as they are collected, by absolute path. Sources are kept clean, however they were saved. */
export class FileSet {
  readonly #files = new Map<string, Buffer>();
  readonly #emptyFolders: string[] = [];
  readonly #folders: string[] = [];
  /** What has been read of the author's. The limits do not count what Arena adds, such as the kit. */
  readonly #own = { files: 0, bytes: 0 };

  /** @param confineTo - The one file or folder, as a real path, that everything must lie in. */
  constructor(
    readonly folder: string,
    readonly confineTo: string | undefined,
    private readonly sourceLanguageOf: (
      path: string,
    ) => { cleanSource?(content: Buffer): Buffer } | undefined,
  ) {}

  has(path: string): boolean {
    return this.#files.has(path);
  }

  /** The paths of the files so far. */
  paths(): string[] {
    return [...this.#files.keys()];
  }

  /** The folders that have been read. */
  folders(): string[] {
    return [...this.#folders];
  }

  /** The files so far, each with its path. */
  entries(): [path: string, content: Buffer][] {
    return [...this.#files];
  }

  delete(path: string): void {
    this.#files.delete(path);
  }

  allows(path: string): boolean {
    return this.confineTo === undefined || isInside(realpathSync(path), this.confineTo);
  }

  set(path: string, content: Buffer): void {
    this.#files.set(path, content);
  }

  /** Reads a file into the set, once. */
  add(path: string): Buffer {
    if (!this.has(path)) {
      const shownAs = relative(this.folder, path);
      this.#requireAllowed(path);
      const language = this.sourceLanguageOf(path);
      const content = readLimited(path, shownAs, language ? MAX_SOURCE_BYTES : MAX_BOT_BYTES);
      this.#own.bytes += content.length;
      if (this.#own.bytes > MAX_BOT_BYTES)
        throw brokenBot(`its files add up to more than the limit of ${megabytes(MAX_BOT_BYTES)}.`);
      if (++this.#own.files > MAX_FILES)
        throw brokenBot(`it has more than the limit of ${formatCount(MAX_FILES)} files.`);
      this.set(
        path,
        language ? (language.cleanSource?.(content) ?? Buffer.from(decodeText(content))) : content,
      );
    }
    return this.#files.get(path) as Buffer;
  }

  addFolder(folder: string, skip: (path: string) => boolean, above: readonly string[] = []): void {
    const real = realpathSync(folder);
    if (above.includes(real)) return;
    this.#requireAllowed(folder);
    this.#folders.push(folder);
    const countBefore = this.#files.size + this.#emptyFolders.length;
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (skip(path) || !existsSync(path)) continue;
      const stats = statSync(path);
      if (stats.isDirectory()) this.addFolder(path, skip, [...above, real]);
      else if (stats.isFile()) this.add(path);
    }
    const isEmpty = this.#files.size + this.#emptyFolders.length === countBefore;
    if (isEmpty && above.length > 0 && this.#emptyFolders.push(folder) > MAX_FILES)
      throw brokenBot(`it has more than the limit of ${formatCount(MAX_FILES)} empty folders.`);
  }

  /** The files by relative path, from the deepest folder that holds them all, and `main`'s path among them. */
  relativeTo(main: string): Pick<Snapshot, "main" | "files" | "emptyFolders"> {
    let root = this.folder;
    for (const path of this.#files.keys())
      while (!isInside(path, root) && dirname(root) !== root) root = dirname(root);
    const files = Object.fromEntries(
      [...this.#files].map(([path, content]) => [portablePath(root, path), content]),
    );
    const emptyFolders = this.#emptyFolders.map((path) => portablePath(root, path)).sort(compareText);
    return { main: portablePath(root, main), files, ...(emptyFolders.length > 0 && { emptyFolders }) };
  }

  #requireAllowed(path: string): void {
    if (existsSync(path) && !this.allows(path)) {
      throw brokenBot(
        `${relative(this.folder, path)} is a link that leads outside the entry, which the sandbox does not allow.`,
      );
    }
  }
}
