import { BotLink, describeFault, formatScore, Icon, Mascot, visible } from "@arena/viewer/internal/parts";
import type { MatchInfo } from "../../api/shapes";
import { to } from "../addresses";
import { formatMoment } from "../parts/format";
import { Badge } from "../parts/states";
import { useSituation } from "../shell/context";

/** One match, from `bot`'s side. The faces have the colours that the bots have in its replay. */
export function MatchLine({ match, bot }: { match: MatchInfo; bot: string }) {
  const { turnName } = useSituation().contest;
  const { id, kind, players, winner, hasReplay, endedAt } = match;
  const [seat, other] = players[0].name === bot ? ([0, 1] as const) : ([1, 0] as const);
  const outcome = winner === null ? "Drew" : winner === seat ? "Won" : "Lost";
  const ownFault = players[seat].fault;
  return (
    <li class="match">
      <span class={`outcome ${outcome.toLowerCase()}`}>{outcome}</span>
      <b>
        <Mascot seat={seat} />
        {formatScore([players[seat].score, players[other].score])}
        <Mascot seat={other} />
      </b>
      <span class="about">
        against <BotLink name={players[other].name} linkTo={to.bot} />
        {kind !== "ladder" && <Badge>{kind}</Badge>} <small class="quiet">{formatMoment(endedAt)}</small>
        {players.map(
          ({ name, fault }) =>
            fault && (
              <span key={name} class="fault">
                {visible(
                  `${name} ${describeFault(fault, turnName)}${fault.message ? `: ${fault.message.split("\n")[0]}` : "."}`,
                )}
              </span>
            ),
        )}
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
