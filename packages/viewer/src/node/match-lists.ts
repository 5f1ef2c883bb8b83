import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dataScript, type MatchRow } from "../data/pages";

/** Rows wait in memory until they add up to this many characters. */
const BUFFER_LENGTH = 1_000_000;

/**
 * `site/matches`: one script for each bot, with its matches against the bots placed below it, and its forfeits.
 * So a pairing's page and a bot's page each load one small file.
 */
export class MatchLists {
  readonly #draft: string;
  readonly #waiting: string[][];
  readonly #hash = createHash("sha256");
  #length = 0;

  constructor(
    private readonly site: string,
    bots: number,
  ) {
    this.#draft = join(site, "matches.tmp");
    this.#waiting = Array.from({ length: bots }, () => []);
    rmSync(this.#draft, { recursive: true, force: true });
    mkdirSync(this.#draft);
  }

  add(row: MatchRow): void {
    const [bots, , , , , , , , faults] = row;
    const json = JSON.stringify(row);
    for (const [seat, bot] of bots.entries()) {
      if (bot < bots[1 - seat] || faults?.[seat]) this.#waiting[bot].push(json);
    }
    this.#length += json.length;
    if (this.#length > BUFFER_LENGTH) this.#flush();
  }

  /** Puts the new lists in place of the old. @returns A hash of their content. */
  close(): string {
    this.#flush();
    const folder = join(this.site, "matches");
    rmSync(folder, { recursive: true, force: true });
    renameSync(this.#draft, folder);
    return this.#hash.digest("hex").slice(0, 12);
  }

  #flush(): void {
    for (const [bot, rows] of this.#waiting.entries()) {
      const script = dataScript(`[${rows.splice(0).join(",")}]`);
      this.#hash.update(script);
      appendFileSync(join(this.#draft, `${bot}.js`), script);
    }
    this.#length = 0;
  }
}
