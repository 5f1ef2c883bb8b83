import { bySeat } from "@arena/game/internal";
import type { MatchRow, SitePageData } from "../data/pages";
import type { SiteMatch, SiteResult } from "../data/tournament";
import { type FindPairing, indexPairings } from "./parts/pairings";

/** A result, ready for the pages. */
export interface Tournament extends SiteResult, Pick<SitePageData, "version"> {
  /** In the order of the standings. */
  names: string[];
  findPairing: FindPairing;
}

/** A match. Its `replay` names a file in `site/replays`. */
export type Match = Omit<SiteMatch, "key" | "replayHash">;

export function unpackTournament(data: SitePageData): Tournament {
  const names = data.standings.map(({ name }) => name);
  const pairings = data.pairings.map(([a, b, wins, draws, losses, margin, distinct]) => {
    return { a: names[a], b: names[b], wins, draws, losses, margin, distinct: distinct ?? undefined };
  });
  return { ...data, pairings, names, findPairing: indexPairings(pairings) };
}

export function unpackMatch(row: MatchRow, allNames: string[]): Match {
  const [bots, stage, round, seed, scores, winner, usedMs, replay, faults = [null, null]] = row;
  return {
    names: bySeat((seat) => allNames[bots[seat]]),
    stage,
    round,
    seed,
    scores,
    winner,
    usedMs,
    replay,
    faults,
  };
}

export function matchesBetween<Played extends Pick<Match, "names">>(
  matches: readonly Played[],
  bots: readonly string[],
): Played[] {
  return matches.filter(({ names }) => bots.every((bot) => names.includes(bot)));
}
