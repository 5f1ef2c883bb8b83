import { createHash } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, parseReplay, withoutLogs } from "@arena/game";
import type { MatchRecord } from "@arena/game/internal/results";
import { shownGame } from "@arena/games/shown";
import { decodeText } from "@arena/support/text";
import type { Recording } from "@arena/ui/player";
import { dataScript } from "../page-data";
import { replayWithoutFolders } from "./private-paths";
import { toRecording } from "./replay-page";
import type { SiteOptions } from "./site-data";
import { removeAllBut, writeWhole } from "./site-folder";

/**
 * `site/replays`: one script for each kept replay. A file that an earlier run wrote is left as it is, unless it has
 * a transcript: the game's author may have changed its picture since.
 */
export class ReplayFiles {
  readonly #folder: string;
  readonly #present: Set<string>;
  readonly #used = new Set<string>();
  readonly #logs: boolean;
  readonly #transcripts: boolean;

  constructor(
    site: string,
    private readonly options: SiteOptions,
  ) {
    this.#folder = join(site, "replays");
    mkdirSync(this.#folder, { recursive: true });
    this.#present = new Set(readdirSync(this.#folder));
    this.#logs = options.logs ?? true;
    this.#transcripts = options.game !== undefined && !shownGame(options.result.game).rules;
  }

  /** @returns The file's name without ".js". */
  add({ key, replayHash, faults }: MatchRecord, path: string): string {
    const isForfeit = faults.some(Boolean);
    const identity = `${replayHash ?? key} ${this.#logs} ${this.#transcripts}${isForfeit ? " without folders" : ""}`;
    let name = createHash("sha256").update(identity).digest("hex").slice(0, 20);
    if (this.#transcripts || !this.#present.has(`${name}.js`)) {
      const recording = this.#read(path, isForfeit);
      // Under another name, so that the next run tries the replay again.
      if ("problem" in recording) name += "-broken";
      writeWhole(join(this.#folder, `${name}.js`), dataScript(JSON.stringify(recording)));
    }
    this.#used.add(`${name}.js`);
    return name;
  }

  removeStale(): void {
    removeAllBut(this.#folder, this.#used);
  }

  #read(path: string, isForfeit: boolean): Recording {
    try {
      const text = decodeText(this.options.readReplay(path));
      // The page checks every replay that it opens, so one that needs no change is passed on unparsed.
      const isReady = this.#logs && !this.#transcripts && !isForfeit && text.trimEnd().endsWith("]}");
      if (isReady) return { replay: text };
      const replay = replayWithoutFolders(parseReplay(text));
      return toRecording(this.#logs ? replay : withoutLogs(replay), this.options.game);
    } catch (error) {
      if (Object(error).code === "ENOENT") return { problem: `the replay file ${path} is missing.` };
      if (!(error instanceof InputError)) throw error;
      // The details of damage quote the file, and so perhaps a log.
      return { problem: this.#logs ? error.message : error.message.replace(/(?<=is damaged):.*/s, ".") };
    }
  }
}
