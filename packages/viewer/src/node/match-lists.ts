import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { remove, rename } from "@arena/support/files";
import { dataScript, type MatchRow } from "../page-data";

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
    names: readonly string[],
  ) {
    this.#draft = join(site, "matches.tmp");
    this.#waiting = names.map(() => []);
    this.#hash.update(JSON.stringify(names));
    remove(this.#draft);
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

  /** Puts the new lists in place of the old. @returns Their version. */
  close(): string {
    this.#flush();
    const version = this.#hash.digest("hex").slice(0, 12);
    for (const bot of this.#waiting.keys()) this.#append(bot, JSON.stringify(version));
    const folder = join(this.site, "matches");
    remove(folder);
    rename(this.#draft, folder);
    return version;
  }

  #flush(): void {
    for (const [bot, rows] of this.#waiting.entries()) {
      const json = `[${rows.splice(0).join(",")}]`;
      this.#hash.update(json);
      this.#append(bot, json);
    }
    this.#length = 0;
  }

  #append(bot: number, json: string): void {
    appendFileSync(join(this.#draft, `${bot}.js`), dataScript(json));
  }
}
