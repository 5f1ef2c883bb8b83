import type { Pair } from "@arena/game";
import { formatNumber, formatSigned } from "../basics";
import type { Tally } from "../tournament";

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
