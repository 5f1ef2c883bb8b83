import { visible } from "@arena/ui";
import { useContestState, useLive } from "../live/use-live";
import { formatMoment } from "../parts/format";

/** Names the milestones whose time has not come, or that have none. It is empty if there are none. */
export function useOpenMilestones(): string {
  const { now } = useContestState();
  const milestones = useLive("GET /api/milestones", {}).value?.milestones ?? [];
  return milestones
    .filter(({ by }) => by === null || Date.parse(by) > now())
    .map(({ name, by }) => `${visible(name)}${by ? ` (by ${formatMoment(by)})` : ""}`)
    .join(", ");
}
