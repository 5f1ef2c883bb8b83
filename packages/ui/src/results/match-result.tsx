import type { Fault, Pair, Seat } from "@arena/game";
import { Mascot, visible } from "../basics";
import { describeFault } from "../player";
import { formatScore } from "./tally";

/** How a match went for one seat. The faces have the colours that the bots have in its replay. */
export function MatchResult({
  seat,
  winner,
  scores,
}: {
  seat: Seat;
  winner: Seat | null;
  /** Null in a game that has no score. */
  scores: Pair<number> | null;
}) {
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
