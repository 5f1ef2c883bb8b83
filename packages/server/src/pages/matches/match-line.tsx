import { Icon } from "@arena/ui";
import { BotLink, FaultLine, MatchResult } from "@arena/ui/results";
import type { MatchInfo } from "../../matches/routes";
import { to } from "../addresses";
import { formatMoment } from "../parts/format";
import { Badge } from "../parts/states";
import { useContestState } from "../shell/context";

/** One match, from `bot`'s side. */
export function MatchLine({ match, bot }: { match: MatchInfo; bot: string }) {
  const { turnName } = useContestState().contest;
  const { id, kind, players, winner, hasReplay, endedAt } = match;
  const [seat, other] = players[0].name === bot ? ([0, 1] as const) : ([1, 0] as const);
  const ownFault = players[seat].fault;
  return (
    <li class="match">
      <MatchResult seat={seat} winner={winner} scores={[players[0].score, players[1].score]} />
      <span class="about">
        against <BotLink name={players[other].name} linkTo={to.bot} />
        {kind !== "ladder" && <Badge>{kind}</Badge>} <small class="quiet">{formatMoment(endedAt)}</small>
        {players.map(({ name, fault }) => (
          <FaultLine key={name} name={name} fault={fault} turnName={turnName} />
        ))}
      </span>
      {hasReplay ? (
        <a class="pill main" href={to.match(id, ownFault ? Math.max(0, ownFault.turn) : undefined)}>
          <Icon name="play" /> Watch
        </a>
      ) : (
        <small class="quiet">No replay kept</small>
      )}
    </li>
  );
}
