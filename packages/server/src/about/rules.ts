// The rules page: the organiser's Markdown, with the pictures and the further pages that it names.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { InputError } from "@arena/game";
import { isInside, readLimited } from "@arena/support/files";
import { renderMarkdown } from "@arena/support/markdown";
import { decodeText, quote } from "@arena/support/text";
import { sha256 } from "../core/secrets";

const MAX_RULES_BYTES = 2 ** 20;
const MAX_FILE_BYTES = 10 * 2 ** 20;
const PICTURE_TYPES: Record<string, string | undefined> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".svg": "image/svg+xml",
};

/** The name of the page that the rules begin with. */
export const FIRST_PAGE = "";

export function readRulesFile(path: string, shownAs: string): string {
  return decodeText(readLimited(path, shownAs, MAX_RULES_BYTES));
}

/** The rules as they are served. */
export type Rules = Pick<RulesPages, "pages" | "pictures">;

/** All that is served of the rules. It is read once, so no request ever leads to a file. */
export class RulesPages {
  /** HTML, by the page's name. */
  readonly pages = new Map<string, string>();
  readonly pictures = new Map<string, { type: string; bytes: Buffer }>();
  /** The files that it names, and that were read. */
  readonly files = new Set<string>();
  /** What the first page names in vain, for the organiser. */
  readonly warnings: string[] = [];
  readonly #pageNames = new Map<string, string>();
  readonly #folders: string[];

  /**
   * @param file - Where the text comes from. Without it, nothing beside the text is served.
   * @param cwd - The contest's folder. Only files in that, or in the folder of `file`, are read.
   */
  constructor(text: string, file: string | undefined, cwd: string) {
    this.#folders = file === undefined ? [] : [cwd, dirname(file)].map((folder) => realpathSync(folder));
    const first = join(this.#folders[1] ?? cwd, basename(file ?? "rules.md"));
    this.#addPage(first, FIRST_PAGE, text);
  }

  #addPage(file: string, name: string, text: string): void {
    this.#pageNames.set(file, name);
    const html = renderMarkdown(text, (address, use) => {
      try {
        return use === "picture" ? this.#picture(address, file) : this.#link(address, file);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (name === FIRST_PAGE)
          this.warnings.push(`Warning: the rules' ${use} is left out: ${error.message}`);
        return undefined;
      }
    });
    this.pages.set(name, html);
  }

  #link(address: string, from: string): string {
    if (/^(https?:\/\/|mailto:|\/)/i.test(address)) return address;
    const [path, at] = address.split("#");
    if (PICTURE_TYPES[extname(path).toLowerCase()]) return this.#picture(path, from);
    if (path !== "" && !/\.(md|markdown)$/i.test(path))
      throw new InputError(`${quote(address)} is not a web address, a Markdown file or a picture.`);
    const file = path === "" ? from : this.#find(path, from);
    if (!this.#pageNames.has(file)) {
      const name = basename(file, extname(file));
      const isTaken = [...this.#pageNames.values()].includes(name);
      this.#addPage(
        file,
        isTaken ? `${name}-${this.#pageNames.size}` : name,
        decodeText(this.#read(file, path)),
      );
    }
    const page = this.#pageNames.get(file);
    const keys = String(new URLSearchParams({ ...(page && { page }), ...(at && { at: unescapeUrl(at) }) }));
    return keys ? `#/rules?${keys}` : "#/rules";
  }

  #picture(address: string, from: string): string {
    if (/^data:image\//i.test(address)) return address;
    // Another site would learn who reads the rules, and a classroom may not reach it.
    if (/^(https?:)?\/\//i.test(address))
      throw new InputError(`${quote(address)} is on another site. Save it beside the rules.`);
    const [path] = address.split(/[?#]/);
    const file = this.#find(path, from);
    const type = PICTURE_TYPES[extname(file).toLowerCase()];
    if (!type) throw new InputError(`${quote(path)} is none of ${Object.keys(PICTURE_TYPES).join(", ")}.`);
    const bytes = this.#read(file, path);
    const name = sha256(bytes);
    this.pictures.set(name, { type, bytes });
    return `/api/rules/pictures/${name}`;
  }

  /** As in a repository, a path with a slash in front starts from the top: here, the contest's folder. */
  #find(address: string, from: string): string {
    const path = unescapeUrl(address);
    const named = path.startsWith("/") ? join(this.#folders[0] ?? "", path) : resolve(dirname(from), path);
    const file = existsSync(named) ? realpathSync(named) : undefined;
    if (file && this.#folders.some((folder) => isInside(file, folder))) return file;
    throw new InputError(`there is no ${quote(path)} in the folder of the rules or of the contest's file.`);
  }

  #read(file: string, shownAs: string): Buffer {
    const bytes = readLimited(file, quote(shownAs), MAX_FILE_BYTES);
    this.files.add(file);
    return bytes;
  }
}
