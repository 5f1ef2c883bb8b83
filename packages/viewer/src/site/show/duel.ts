import type { Pair } from "@arena/game";
import { compareText } from "@arena/game/internal/text";
import type { SiteMatch } from "../../data/tournament";
import { matchesBetween } from "../tournament";

/** What the show needs of a match. */
export type ShowMatch = Pick<SiteMatch, "names" | "stage" | "scores" | "winner" | "faults" | "replay">;

/** A meeting that the show dwells on, without its result. */
export interface Duel {
  title: string;
  /** In an order that says nothing of the result: the seats of its match, or else the alphabet. */
  names: Pair<string>;
  matches: number;
  /** Whether one of them is played in the show. */
  hasReplay: boolean;
}

/** A duel, and what later steps reveal of it. */
export interface PlannedDuel {
  duel: Duel;
  points: Pair<number>;
  /** The replay that stands for it, if any was kept. */
  replay: string | null;
}

/** Of the matches with a replay: one that went the way of the meeting, without a forfeit, and the closest. */
function pickMatch(matches: ShowMatch[], winner: string | undefined): ShowMatch | undefined {
  const isUpset = (match: ShowMatch): number =>
    Number((match.winner === null ? undefined : match.names[match.winner]) !== winner);
  const isForfeit = ({ faults }: ShowMatch): number => Number(faults.some(Boolean));
  const gap = ({ scores }: ShowMatch): number => Math.abs(scores[0] - scores[1]);
  return matches
    .filter(({ replay }) => replay !== null)
    .sort((a, b) => isUpset(a) - isUpset(b) || isForfeit(a) - isForfeit(b) || gap(a) - gap(b))[0];
}

/** @param matches - Those to choose from. Other bots' are ignored. */
export function duelOf(
  title: string,
  bots: Pair<string>,
  points: Pair<number>,
  matches: readonly ShowMatch[],
): PlannedDuel {
  const winner = points[0] === points[1] ? undefined : bots[Number(points[1] > points[0])];
  const match = pickMatch(matchesBetween(matches, bots), winner);
  const first = match ? bots.indexOf(match.names[0]) : Number(compareText(...bots) > 0);
  return {
    duel: {
      title,
      names: [bots[first], bots[1 - first]],
      matches: points[0] + points[1],
      hasReplay: match !== undefined,
    },
    points: [points[first], points[1 - first]],
    replay: match?.replay ?? null,
  };
}
