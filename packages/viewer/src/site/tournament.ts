import { bySeat } from "@arena/game/internal";
import type { MatchRecord, Pairing } from "@arena/game/internal/results";
import { shownGame } from "@arena/games/shown";
import type { LinkTo } from "@arena/ui/results";
import { type FindPairing, indexPairings } from "@arena/ui/tournament";
import type { MatchRow, SitePageData } from "../page-data";

/** A result, ready for the pages. */
export interface Tournament extends Omit<SitePageData, "pairings"> {
  title: string;
  turnName: string;
  pairings: Pairing[];
  /** In the order of the standings. */
  names: string[];
  findPairing: FindPairing;
}

/** A match. Its `replay` names a file in `site/replays`. */
export type Match = Omit<MatchRecord, "key" | "turns" | "replayHash">;

export function unpackTournament(data: SitePageData): Tournament {
  const names = data.standings.map(({ name }) => name);
  const pairings = data.pairings.map(([a, b, wins, draws, losses, margin, distinct]) => ({
    a: names[a],
    b: names[b],
    wins,
    draws,
    losses,
    margin,
    distinct,
  }));
  const shown = shownGame(data.game);
  const { title = shown.title, turnName = shown.rules?.turnName ?? "turn" } = data;
  return { ...data, title, turnName, pairings, names, findPairing: indexPairings(pairings) };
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

/** The site's addresses hold names, so that they outlive a new ranking. */
export const linkTo: LinkTo = (bot, opponent, stage) => {
  const address = new URLSearchParams({ bot });
  if (opponent !== undefined) address.set("vs", opponent);
  if (stage !== undefined) address.set("stage", stage);
  return `#${address}`;
};

/** The address of a replay, given that of a page which lists it. */
export function linkToReplay(pairing: string, replay: string): string {
  return `${pairing}&replay=${replay}`;
}
