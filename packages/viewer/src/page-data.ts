// What Node writes into the pages and their data files, and the browser reads back.
import type { Fault, Pair, Seat } from "@arena/game";
import type { TournamentResult } from "@arena/game/internal/results";
import type { Recording } from "@arena/ui/player";

/** The replay page's data. A large recording is its JSON, gzipped, in base64. */
export type ReplayPageData = ((Recording | { gzip: string }) & { spoilers?: boolean }) | null;

/** A pairing, with bots as indices into the standings. Rows keep a field of 200 small. */
export type PairingRow = [
  a: number,
  b: number,
  wins: number,
  draws: number,
  losses: number,
  margin: number | null,
  distinct: number,
];

/** A match, with bots as indices into the standings. `replay` names a file in `site/replays`. */
export type MatchRow = [
  bots: Pair<number>,
  stage: string,
  round: number,
  seed: string,
  scores: Pair<number>,
  winner: Seat | null,
  usedMs: Pair<number>,
  replay: string | null,
  faults?: Pair<Fault | null>,
];

/** What a list of matches passes to the callback: rows, any number of times, and last the site's `version`. */
export type MatchListPart = MatchRow[] | string;

/** The data inside `index.html`. */
export interface SitePageData extends Omit<TournamentResult, "pairings" | "paired" | "matches" | "forfeits"> {
  pairings: PairingRow[];
  /**
   * A hash of the match lists and the order of the bots. It goes into the lists' URLs, so that no cache serves an
   * earlier tournament's, and into the lists, so that a page left open does not take a later one's for its own.
   */
  version: string;
}

/** The global function that every data file calls, once or more, with its content. */
export const DATA_CALLBACK = "arenaData";

export function dataScript(json: string): string {
  return `${DATA_CALLBACK}(${json});\n`;
}

/** What Node put into this page. */
export function readPageData<Data>(): Data {
  return JSON.parse(document.getElementById("arena-data")?.textContent ?? "null");
}
