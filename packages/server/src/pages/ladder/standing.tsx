import { formatNumber, formatRange } from "@arena/viewer/internal/parts";
import type { LadderInfo } from "../../api/shapes";
import { LADDER_SCALE } from "../parts/format";
import { Badge, Stat } from "../parts/states";
import { useSituation } from "../shell/context";

/** A bot's line of the ladder. */
export type Standing = LadderInfo["standings"][number];

export function Badges({
  of: { name, isHouse, provisional },
}: {
  of: Pick<Standing, "name" | "isHouse" | "provisional">;
}) {
  const { me } = useSituation();
  return (
    <>
      {name === me?.name && <Badge tone="you">you</Badge>}
      {isHouse && <Badge>house</Badge>}
      {provisional && !isHouse && <Badge tone="good">new</Badge>}
    </>
  );
}

/** A bot's place, rating and matches. */
export function StandingStats({ standing, among }: { standing: Standing; among: number }) {
  const { rank, rating, matches, provisional, isHouse, versionNumber } = standing;
  const hasPlayed = matches > 0;
  return (
    <>
      <Stat title="Place" figure={hasPlayed ? formatNumber(rank) : "–"}>
        of {formatNumber(among)} on the ladder
      </Stat>
      <Stat title="Rating" figure={hasPlayed ? LADDER_SCALE.format(rating.elo) : "–"}>
        {hasPlayed
          ? `${provisional ? "provisional, " : ""}likely ${formatRange(rating, LADDER_SCALE)}`
          : "after its first match"}
      </Stat>
      <Stat title="Matches" figure={formatNumber(matches)}>
        {isHouse ? "that count" : `by version ${versionNumber}`}
      </Stat>
    </>
  );
}
