import type { Fault, Pair, Seat } from "@arena/game";
import type { MatchRecord } from "@arena/game/internal/results";
import { formatNumber, formatSigned, Mascot, visible } from "../basics";
import { describeFault } from "../player";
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

/** How a match went for one seat. The faces have the colours that the bots have in its replay. */
export function MatchResult({
  seat,
  winner,
  scores,
}: Pick<MatchRecord, "winner"> & { seat: Seat; scores: MatchRecord["scores"] | null }) {
  const other = seat === 0 ? 1 : 0;
  const outcome = winner === null ? "Drew" : winner === seat ? "Won" : "Lost";
  return (
    <>
      <span class={`outcome ${outcome.toLowerCase()}`}>{outcome}</span>
      <b>
        <Mascot seat={seat} />
        {scores ? formatScore([scores[seat], scores[other]]) : "vs"}
        <Mascot seat={other} />
      </b>
    </>
  );
}

interface FaultProps {
  name: string;
  /** It has no message where the reader may not see that. */
  fault: (Pick<Fault, "kind" | "turn"> & { message?: string }) | null;
  turnName: string;
}

/** A bot's forfeit in one line, if it forfeited. */
export function FaultLine({ name, fault, turnName }: FaultProps) {
  if (!fault) return null;
  const cause = fault.message ? `: ${fault.message.split("\n")[0]}` : ".";
  return <span class="fault">{visible(`${name} ${describeFault(fault, turnName)}${cause}`)}</span>;
}
