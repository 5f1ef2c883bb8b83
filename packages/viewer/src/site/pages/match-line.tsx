import { formatMs, formatNumber, Icon, matchCommand, visible } from "@arena/ui";
import { Details, FaultLine, MatchResult } from "@arena/ui/results";
import { linkToReplay } from "../links";
import type { Match, Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  match: Match;
  bot: string;
  /** The address of the page that lists it. */
  page: string;
}

/** An entry that fails until its file is filled in. A bare name could run a house bot that has the same one. */
function placeholder(name: string): string {
  // To the command, these would start an option or a program to run, or end the name.
  const label = name.replace(/^-|(?<=^cmd):|=/g, "_");
  return `${label}=FILE_OF_${name.replace(/[^\p{L}\p{N}]+/gu, "_")}`;
}

/** One match, from `bot`'s side. */
export function MatchLine({ tournament, match, bot, page }: Props) {
  const { names, stage, round, seed, scores, winner, usedMs, replay, faults } = match;
  const [seat, other] = names[0] === bot ? ([0, 1] as const) : ([1, 0] as const);
  const turnName = tournament.turnName;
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
          <pre>
            {visible(matchCommand({ ...tournament, seed }, names.map(placeholder)))} --replay match.json
          </pre>
          <p class="quiet">
            No replay was kept. Replace each <code>FILE_OF_…</code> with that bot's file, or with a house
            bot's name.
          </p>
        </Details>
      )}
    </li>
  );
}
