import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Game, InputError } from "@arena/game";
import { bySeat, faultWithoutLog } from "@arena/game/internal";
import { quote } from "@arena/game/internal/text";
import { sitePage } from "../built-files";
import type { MatchRow, PairingRow, SitePageData } from "../data/pages";
import type { SiteMatch, SiteResult } from "../data/tournament";
import { fillPage } from "./fill-page";
import { MatchLists } from "./match-lists";
import { ReplayFiles } from "./replay-files";
import { claimSite, MARKER, removeAllBut, writeWhole } from "./site-folder";

/** Writing lets other work run this often, so that a large site does not hold up Ctrl-C. */
const PAUSE_EVERY_MS = 50;

/** What {@link writeSite} writes. */
export interface SiteOptions {
  /** How the tournament ended. */
  result: SiteResult;
  /** Its matches. They are read once, one at a time, so they need not fit in memory. */
  matches: Iterable<SiteMatch>;
  /** Gives the content of a match's `replay`. It is not called for replays that the site already has. */
  readReplay(path: string): string | Uint8Array;
  /** The rules of a game that the viewer cannot draw. Replays then show their protocol transcript. */
  game?: Game;
  /** False leaves out the bots' logs and drawings, also those that an earlier call wrote. The default is true. */
  logs?: boolean;
}

function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

function indexBots(result: SiteResult): (name: string) => number {
  const indices = new Map(result.standings.map(({ name }, index) => [name, index]));
  return (name) => {
    const index = indices.get(name);
    if (index !== undefined) return index;
    throw new InputError(
      `cannot write the results site: ${quote(name)} played, but is not in the standings.`,
    );
  };
}

/** What follows the first sentence of a reason is for the organiser: advice, or a quote of a log or of source. */
function firstSentence(reason: string): string {
  return reason.split(/\r?\n|(?<=\.) /)[0].replace(/:$/, ".");
}

function toPageData(result: SiteResult, logs: boolean, version: string): SitePageData {
  const indexOf = indexBots(result);
  const pairings = result.pairings.map(({ a, b, wins, draws, losses, margin, distinct }): PairingRow => {
    return [indexOf(a), indexOf(b), wins, draws, losses, margin && round(margin, 1), distinct ?? null];
  });
  const skipped = result.skipped.map(({ entry, reason }) => ({
    entry,
    reason: logs ? reason : firstSentence(reason),
  }));
  const { game, seed, format, settings, time, standings, cycles, bracket, clocks, notes } = result;
  // Field by field, so that nothing else that the caller's object holds is published.
  return {
    game,
    seed,
    format,
    settings,
    time,
    standings,
    pairings,
    cycles,
    bracket,
    clocks,
    skipped,
    notes,
    version,
  };
}

/**
 * Writes a tournament's results site: `index.html` and the folder `site`, which work from disk and on any static
 * host. Nothing else in `folder` is touched.
 *
 * @returns The path of `index.html`.
 * @throws {@link "@arena/game"!InputError} if `folder` has an `index.html` or a `site` that this did not write.
 *
 * @example
 * ```ts
 * import { readFileSync } from "node:fs";
 * import { join } from "node:path";
 * import { type SiteMatch, type SiteResult, writeSite } from "@arena/viewer/node";
 *
 * export function publish(result: SiteResult, matches: Iterable<SiteMatch>): Promise<string> {
 *   const readReplay = (path: string) => readFileSync(join("arena-results", path));
 *   return writeSite("public", { result, matches, readReplay, logs: false });
 * }
 * ```
 */
export async function writeSite(folder: string, options: SiteOptions): Promise<string> {
  const { result, logs = true } = options;
  const site = claimSite(folder);
  const indexOf = indexBots(result);
  const replays = new ReplayFiles(site, options);
  const lists = new MatchLists(site, result.standings.length);

  let pausedAt = performance.now();
  for (const match of options.matches) {
    const { names, stage, seed, scores, winner, usedMs, faults } = match;
    const replay = match.replay === null ? null : replays.add(match.replayHash ?? match.key, match.replay);
    const bots = bySeat((seat) => indexOf(names[seat]));
    const used = bySeat((seat) => round(usedMs[seat], 2));
    const row: MatchRow = [bots, stage, match.round, seed, scores, winner, used, replay];
    if (faults[0] || faults[1]) row.push(logs ? faults : bySeat((seat) => faultWithoutLog(faults[seat])));
    lists.add(row);
    if (performance.now() - pausedAt > PAUSE_EVERY_MS) {
      await nextTurn();
      pausedAt = performance.now();
    }
  }

  const index = join(folder, "index.html");
  const data = toPageData(result, logs, lists.close());
  writeWhole(index, fillPage(sitePage, `${result.game} results`, JSON.stringify(data)), site);
  replays.removeStale();
  removeAllBut(site, new Set([MARKER, "matches", "replays"]));
  return index;
}
