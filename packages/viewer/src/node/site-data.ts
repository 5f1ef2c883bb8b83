import type { Game } from "@arena/game";
// What the site publishes of a result and of a match.
import { InputError } from "@arena/game";
import { bySeat, faultWithoutLog } from "@arena/game/internal";
import type { LeftOut, MatchRecord, TournamentResult } from "@arena/game/internal/results";
import { quote } from "@arena/support/text";
import type { MatchRow, PairingRow, SitePageData } from "../page-data";
import { entryWithoutFolders, faultWithoutFolders, withoutFolders } from "./private-paths";

/** What {@link writeSite} writes. The runner's `readResults` and `onStored` give the first three. */
export interface SiteOptions {
  /** How the tournament ended. */
  result: TournamentResult;
  /** Its matches. They are read once, one at a time, so they need not fit in memory. */
  matches: Iterable<MatchRecord>;
  /** Reads a match's `replay`, which is a path in the results folder. It is not called for those that the site has. */
  readReplay(path: string): string | Uint8Array;
  /** The rules of a game that the viewer cannot draw. Replays then show their protocol transcript. */
  game?: Game;
  /** False leaves out the bots' logs and drawings, also those that an earlier call wrote. The default is true. */
  logs?: boolean;
}

function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

export function indexBots(result: TournamentResult): (name: string) => number {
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

/** @param match - Its `replay` names a file in `site/replays`. */
export function toMatchRow(match: MatchRecord, indexOf: (name: string) => number, logs: boolean): MatchRow {
  const { names, stage, seed, scores, winner, usedMs, replay, faults } = match;
  const bots = bySeat((seat) => indexOf(names[seat]));
  const used = bySeat((seat) => round(usedMs[seat], 2));
  const row: MatchRow = [bots, stage, match.round, seed, scores, winner, used, replay];
  if (faults[0] || faults[1])
    row.push(bySeat((seat) => faultWithoutFolders(logs ? faults[seat] : faultWithoutLog(faults[seat]))));
  return row;
}

export function toPageData(result: TournamentResult, logs: boolean, version: string): SitePageData {
  const { game, seed, format, settings, time, standings, cycles, bracket, seeding, stages, clocks, notes } =
    result;
  const indexOf = indexBots(result);
  const pairings = result.pairings.map(({ a, b, wins, draws, losses, margin, distinct }): PairingRow => {
    return [indexOf(a), indexOf(b), wins, draws, losses, margin && round(margin, 1), distinct];
  });
  const names = new Set(standings.map(({ name }) => name));
  const publish = ({ entry, reason }: LeftOut): LeftOut =>
    entryWithoutFolders({ entry, reason: logs ? reason : firstSentence(reason) }, names);
  // Field by field, so that nothing else that the caller's object holds is published.
  return {
    game,
    title: result.title,
    turnName: result.turnName,
    scoreless: result.scoreless,
    seed,
    format,
    rounds: result.rounds,
    settings,
    time,
    standings,
    pairings,
    cycles,
    bracket,
    seeding,
    stages,
    clocks,
    skipped: result.skipped.map(publish),
    passedOver: result.passedOver.flatMap((entry) =>
      entry.mayBeEntry ? { ...publish(entry), mayBeEntry: true } : [],
    ),
    notes: notes.map(withoutFolders),
    version,
  };
}
