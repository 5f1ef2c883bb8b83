import { formatNumber, plural } from "@arena/ui";
import { formatRange, Stat } from "@arena/ui/results";
import type { LadderInfo } from "../../ladder/routes";
import { useContestState } from "../live/use-live";
import { Badge } from "../parts/basics";
import { LADDER_SCALE } from "../parts/format";

/** A bot's line of the ladder. */
export type Standing = LadderInfo["standings"][number];

export function Badges({ of: { name, isHouse, provisional } }: { of: Omit<Standing, "rating"> }) {
  const { me } = useContestState();
  return (
    <>
      {name === me?.entry && <Badge tone="you">you</Badge>}
      {isHouse && <Badge>house</Badge>}
      {provisional && !isHouse && <Badge tone="good">new</Badge>}
    </>
  );
}

/** A bot's place, rating and matches on the ladder. Those of a frozen one say so, and whose they are. */
export function StandingStats({ standing, ladder }: { standing: Standing; ladder: LadderInfo }) {
  const { rank, rating, matches, provisional, isHouse, versionNumber } = standing;
  const hasPlayed = matches > 0;
  const when = ladder.isFrozen ? " at the freeze" : "";
  const whose = ladder.isFrozen && !isHouse ? `of version ${versionNumber}, ` : "";
  return (
    <>
      <Stat
        title={ladder.isFrozen ? "Place at the freeze" : "Ladder"}
        figure={hasPlayed ? formatNumber(rank) : "–"}
      >
        of {plural(ladder.standings.length, "bot")}
      </Stat>
      <Stat title={`Rating${when}`} figure={hasPlayed ? LADDER_SCALE.format(rating.elo) : "–"}>
        {hasPlayed
          ? `${whose}${provisional ? "provisional, " : ""}likely ${formatRange(rating, LADDER_SCALE)}`
          : ladder.isFrozen
            ? "it had not played yet"
            : "after its first match"}
      </Stat>
      <Stat title={`Matches${when}`} figure={formatNumber(matches)}>
        {isHouse ? "that count" : `by version ${versionNumber}`}
      </Stat>
    </>
  );
}
