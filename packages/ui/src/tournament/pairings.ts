import type { Pair } from "@arena/game";
import type { Pairing } from "@arena/game/internal/results";

/** Results from one bot's side. */
export type Tally = Pick<Pairing, "wins" | "draws" | "losses">;

export function countMatches({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

export function countAllMatches(pairings: readonly Tally[]): number {
  return pairings.reduce((sum, pairing) => sum + countMatches(pairing), 0);
}

/** Its points, and its opponents'. */
export function pointsOf({ wins, draws, losses }: Tally): Pair<number> {
  return [wins + draws / 2, losses + draws / 2];
}

export function shareOf(tally: Tally): number {
  return pointsOf(tally)[0] / (countMatches(tally) || 1);
}

/** Finds two bots' pairing, turned so that `a` is the first of them. */
export type FindPairing = (bot: string, opponent: string) => Pairing | undefined;

export function indexPairings(pairings: readonly Pairing[]): FindPairing {
  const rows = new Map<string, Map<string, Pairing>>();
  for (const pairing of pairings)
    rows.set(pairing.a, (rows.get(pairing.a) ?? new Map()).set(pairing.b, pairing));
  return (a, b) => {
    const turned = rows.get(b)?.get(a);
    if (!turned) return rows.get(a)?.get(b);
    return {
      ...turned,
      a,
      b,
      wins: turned.losses,
      losses: turned.wins,
      margin: turned.margin && -turned.margin,
    };
  };
}

export function matchesBetween<Match extends { names: Pair<string> }>(
  matches: readonly Match[],
  bots: readonly string[],
): Match[] {
  return matches.filter(({ names }) => bots.every((bot) => names.includes(bot)));
}
