import { turnNameOf } from "../../renderers";
import { describeFault } from "../../replay/forfeits";
import { formatMs, formatNumber, visible } from "../../shell/format";
import { Icon } from "../../shell/icon";
import { Mascot } from "../../shell/mascot";
import { linkToReplay } from "../links";
import { Details } from "../parts/remembered";
import { formatScore } from "../parts/tally";
import type { Match, Tournament } from "../tournament";
import { matchCommand } from "./command";

interface Props {
  tournament: Tournament;
  match: Match;
  bot: string;
  /** The address of the page that lists it. */
  page: string;
}

/** One match, from `bot`'s side. The faces have the colours that the bots have in its replay. */
export function MatchLine({ tournament, match, bot, page }: Props) {
  const { names, stage, round, seed, scores, winner, usedMs, replay, faults } = match;
  const [seat, other] = names[0] === bot ? ([0, 1] as const) : ([1, 0] as const);
  const outcome = winner === null ? "Drew" : winner === seat ? "Won" : "Lost";
  const turnName = turnNameOf(tournament.game);
  return (
    <li class="match">
      <span class={`outcome ${outcome.toLowerCase()}`}>{outcome}</span>
      <b>
        <Mascot seat={seat} />
        {formatScore([scores[seat], scores[other]])}
        <Mascot seat={other} />
      </b>
      <span class="about quiet">
        Round {formatNumber(round)} · {visible(stage)} · in seat {seat} · {formatMs(usedMs[seat])} against{" "}
        {formatMs(usedMs[other])}
        {faults.map(
          (fault, by) =>
            fault && (
              <span key={by} class="fault">
                {visible(`${names[by]} ${describeFault(fault, turnName)}: ${fault.message.split("\n")[0]}`)}
              </span>
            ),
        )}
      </span>
      {replay ? (
        <a class="pill main" href={linkToReplay(page, replay)}>
          <Icon name="play" /> Watch
        </a>
      ) : (
        <Details name={`round ${round}`}>
          <summary class="quiet">
            Play it again from seed <code>{visible(seed)}</code>
          </summary>
          <pre>{visible(matchCommand(tournament, [...names], seed))}</pre>
          <p class="quiet">
            No replay was kept. Replace each <code>FILE_OF_…</code> with that bot's file, or with a house
            bot's name.
          </p>
        </Details>
      )}
    </li>
  );
}
