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

type SourceLanguage = { cleanSource?(content: Buffer): Buffer };

/** The files of one bot as they are collected, by absolute path. Sources are kept clean, however they were saved. */
export class FileSet extends Map<string, Buffer> {
  readonly #emptyFolders: string[] = [];
  readonly #folders: string[] = [];
  /** What has been read of the author's. The limits do not count what Arena adds, such as the kit. */
  readonly #own = { files: 0, bytes: 0 };

  /** @param confineTo - The one file or folder, as a real path, that everything must lie in. */
  constructor(
    readonly folder: string,
    readonly confineTo?: string,
    private readonly sourceLanguageOf?: (path: string) => SourceLanguage | undefined,
  ) {
    super();
  }

  /** The paths of the files so far. */
  paths(): string[] {
    return [...this.keys()];
  }

  /** The folders that have been read. */
  folders(): string[] {
    return [...this.#folders];
  }

  allows(path: string): boolean {
    return this.confineTo === undefined || isInside(realpathSync(path), this.confineTo);
  }

  /** Reads a file into the set, once. */
  add(path: string): Buffer {
    if (!this.has(path)) {
      const shownAs = relative(this.folder, path);
      this.#requireAllowed(path);
      const language = this.sourceLanguageOf?.(path);
      const content = readLimited(path, shownAs, language ? MAX_SOURCE_BYTES : MAX_BOT_BYTES);
      this.#own.bytes += content.length;
      if (this.#own.bytes > MAX_BOT_BYTES)
        throw brokenBot(`its files add up to more than the limit of ${megabytes(MAX_BOT_BYTES)}.`);
      if (++this.#own.files > MAX_FILES)
        throw brokenBot(`it has more than the limit of ${formatCount(MAX_FILES)} files.`);
      const clean = language && (language.cleanSource?.(content) ?? Buffer.from(decodeText(content)));
      this.set(path, clean ?? content);
    }
    return this.get(path) as Buffer;
  }

  addFolder(folder: string, skip: (path: string) => boolean, above: readonly string[] = []): void {
    const real = realpathSync(folder);
    if (above.includes(real)) return;
    this.#requireAllowed(folder);
    this.#folders.push(folder);
    const countBefore = this.size + this.#emptyFolders.length;
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (skip(path) || !existsSync(path)) continue;
      const stats = statSync(path);
      if (stats.isDirectory()) this.addFolder(path, skip, [...above, real]);
      else if (stats.isFile()) this.add(path);
    }
    const isEmpty = this.size + this.#emptyFolders.length === countBefore;
    if (isEmpty && above.length > 0 && this.#emptyFolders.push(folder) > MAX_FILES)
      throw brokenBot(`it has more than the limit of ${formatCount(MAX_FILES)} empty folders.`);
  }

  /** The files by relative path, from the deepest folder that holds them all, and `main`'s path among them. */
  relativeTo(main: string): Pick<Snapshot, "main" | "files" | "emptyFolders"> {
    let root = this.folder;
    for (const path of this.keys())
      while (!isInside(path, root) && dirname(root) !== root) root = dirname(root);
    const files = Object.fromEntries([...this].map(([path, content]) => [portablePath(root, path), content]));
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
