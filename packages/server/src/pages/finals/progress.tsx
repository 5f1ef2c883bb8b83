import { formatNumber, Meter } from "@arena/ui";
import type { FinalsFormat, FinalsInfo } from "../../finals/routes";

export const FORMATS: Record<FinalsFormat, { name: string; summary: string }> = {
  "round-robin": { name: "Round robin", summary: "Everybody plays everybody." },
  swiss: { name: "Swiss", summary: "Bots with like results meet, stage after stage." },
  knockout: {
    name: "Knockout",
    summary: "Everybody plays everybody for their seeding, and then the loser of each pairing is out.",
  },
};

/** How far running finals have come. */
export function Progress({ finals: { finalists, progress } }: { finals: FinalsInfo }) {
  const { done, total } = progress;
  return (
    <div class="progress">
      <Meter part={done} whole={total} />
      <p>
        {finalists.length === 0
          ? "They begin once every upload has been checked."
          : `${formatNumber(done)} of ${formatNumber(total)} matches played`}
      </p>
    </div>
  );
}
