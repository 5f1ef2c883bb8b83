import type { Pair } from "@arena/game";
import type { SitePairing } from "../../data/tournament";
import { formatNumber, formatSigned } from "../../shell/format";

/** Results from one bot's side. */
export type Tally = Pick<SitePairing, "wins" | "draws" | "losses">;

export function countMatches({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

/** Its points, and its opponents'. */
export function pointsOf({ wins, draws, losses }: Tally): Pair<number> {
  return [wins + draws / 2, losses + draws / 2];
}

export function shareOf(tally: Tally): number {
  return pointsOf(tally)[0] / (countMatches(tally) || 1);
}

/** Finds two bots' pairing, turned so that `a` is the first of them. */
export type FindPairing = (bot: string, opponent: string) => SitePairing | undefined;

export function indexPairings(pairings: readonly SitePairing[]): FindPairing {
  const rows = new Map<string, Map<string, SitePairing>>();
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

export function formatTally({ wins, draws, losses }: Tally): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}

export function formatCounts({ wins, draws, losses }: Tally): string {
  return [wins, draws, losses].map(formatNumber).join(" · ");
}

export function formatScore(points: Pair<number>): string {
  return points.map(formatNumber).join(" – ");
}

export function formatMargin(margin: number | null): string {
  return margin === null ? "–" : formatSigned(Math.abs(margin) >= 100 ? Math.round(margin) : margin);
}

/** Wins, draws and losses as one bar. */
export function TallyBar({ tally }: { tally: Tally }) {
  return (
    <span class="tally" title={formatTally(tally)}>
      {(["wins", "draws", "losses"] as const).map(
        (kind) => tally[kind] > 0 && <i key={kind} class={kind} style={{ flexGrow: tally[kind] }} />,
      )}
    </span>
  );
}
