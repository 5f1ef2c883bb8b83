import { turnNameOf } from "../../renderers";
import { formatMs, formatNumber, visible } from "../../shell/format";
import { Icon } from "../../shell/icon";
import { linkToReplay } from "../links";
import { FaultLine, MatchResult } from "../parts/match-result";
import { Details } from "../parts/remembered";
import type { Match, Tournament } from "../tournament";
import { matchCommand } from "./command";

interface Props {
  tournament: Tournament;
  match: Match;
  bot: string;
  /** The address of the page that lists it. */
  page: string;
}

/** One match, from `bot`'s side. */
export function MatchLine({ tournament, match, bot, page }: Props) {
  const { names, stage, round, seed, scores, winner, usedMs, replay, faults } = match;
  const [seat, other] = names[0] === bot ? ([0, 1] as const) : ([1, 0] as const);
  const turnName = turnNameOf(tournament.game);
  return (
    <li class="match">
      <MatchResult seat={seat} winner={winner} scores={scores} />
      <span class="about quiet">
        Round {formatNumber(round)} · {visible(stage)} · in seat {seat} · {formatMs(usedMs[seat])} against{" "}
        {formatMs(usedMs[other])}
        {faults.map((fault, by) => (
          <FaultLine key={by} name={names[by]} fault={fault} turnName={turnName} />
        ))}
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
