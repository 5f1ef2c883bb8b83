import type { Pair } from "@arena/game";
import type { MatchRecord } from "@arena/game/internal/results";
import { compareText } from "@arena/support/text";
import { formatNumber } from "../basics/format";
import { matchesBetween } from "../tournament";
import type { Duel, Screen } from "./screens";

/** What the show needs of a match. */
export type ShowMatch = Pick<MatchRecord, "names" | "stage" | "scores" | "winner" | "faults" | "replay">;

/** A duel, and what later steps reveal of it. */
export interface PlannedDuel {
  duel: Duel;
  points: Pair<number>;
  /** The replay that stands for it, if any was kept. */
  replay: string | null;
}

/**
 * The match that stands for a meeting, of those with a replay. It is never one that `winner` lost, and with no winner
 * it is a draw. A win comes before a draw, a whole match before a forfeit, and a close one before a rout.
 */
export function pickMatch(matches: readonly ShowMatch[], winner: string | undefined): ShowMatch | undefined {
  const isDraw = (match: ShowMatch): number => Number(match.winner === null);
  const isForfeit = ({ faults }: ShowMatch): number => Number(faults.some(Boolean));
  const gap = ({ scores }: ShowMatch): number => Math.abs(scores[0] - scores[1]);
  return matches
    .filter(
      (match) => match.replay !== null && (match.winner === null || match.names[match.winner] === winner),
    )
    .sort((a, b) => isDraw(a) - isDraw(b) || isForfeit(a) - isForfeit(b) || gap(a) - gap(b))[0];
}

function describeTally(names: Pair<string>, matches: readonly ShowMatch[]): string {
  const [fewer, more] = names
    .map(
      (name) => matches.filter((match) => match.winner !== null && match.names[match.winner] === name).length,
    )
    .sort((a, b) => a - b);
  const draws = matches.length - more - fewer;
  return [
    more > 0 && `${more === fewer ? "each" : "one"} bot won ${formatNumber(more)}`,
    fewer > 0 && fewer < more && `the other won ${formatNumber(fewer)}`,
    draws > 0 && `${formatNumber(draws)} ended in a draw`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param matches - Those to choose from. Other bots' are ignored. */
export function duelOf(
  title: string,
  { names, points, winner }: { names: Pair<string>; points: Pair<number>; winner: string | undefined },
  matches: readonly ShowMatch[],
): PlannedDuel {
  const played = matchesBetween(matches, names);
  const match = pickMatch(played, winner);
  const first = match ? names.indexOf(match.names[0]) : Number(compareText(...names) > 0);
  return {
    duel: {
      title,
      names: [names[first], names[1 - first]],
      matches: points[0] + points[1],
      ...(played.length > 1 && { tally: describeTally(names, played) }),
      hasReplay: match !== undefined,
    },
    points: [points[first], points[1 - first]],
    replay: match?.replay ?? null,
  };
}

/** The two bots face to face, and then their match. */
export function* introduce({ duel, replay }: PlannedDuel): Generator<Screen> {
  yield { kind: "duel", duel, points: null };
  if (replay !== null) yield { kind: "match", duel, replay };
}
