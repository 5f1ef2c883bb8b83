import { capitalise } from "@arena/support/text";
import {
  formatMs,
  formatNumber,
  formatPercent,
  formatSigned,
  Name,
  plural,
  Scroller,
  visible,
} from "@arena/ui";
import { describeFault } from "@arena/ui/player";
import {
  describeReason,
  formatCounts,
  formatMargin,
  formatRange,
  formatTally,
  Rank,
  Section,
  Stat,
  TallyBar,
  useFirstOf,
} from "@arena/ui/results";
import { shareOf } from "@arena/ui/tournament";
import { ListProblem, type MatchList } from "../load";
import { linkTo, linkToReplay, type Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  bot: string;
  list: MatchList | undefined;
}

function Forfeits({ tournament, bot, list }: Props) {
  const forfeits = (list?.matches ?? []).flatMap(({ names, faults, round, replay }) => {
    const seat = names.indexOf(bot);
    const [fault, opponent] = [faults[seat], names[1 - seat]];
    if (!fault) return [];
    const pairing = linkTo(bot, opponent);
    const href = replay ? `${linkToReplay(pairing, replay)}&turn=${Math.max(0, fault.turn)}` : pairing;
    return { fault, round, opponent, href };
  });
  const [shown, more] = useFirstOf("forfeits", forfeits);
  return (
    <Section title="Forfeits">
      <ListProblem title="The forfeits cannot be listed" list={list} />
      <ul class="forfeits">
        {shown.map(({ fault, round, opponent, href }, index) => (
          <li key={index}>
            <a href={href}>
              <b>{capitalise(describeFault(fault, tournament.turnName))}</b> in round {formatNumber(round)}{" "}
              against <Name of={opponent} />
            </a>
            <pre class="fault">{capitalise(visible(fault.message))}</pre>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function Opponents({ tournament, bot }: Omit<Props, "list">) {
  const met = tournament.names.flatMap((opponent) => tournament.findPairing(bot, opponent) ?? []);
  const [shown, more] = useFirstOf("opponents", met);
  return (
    <Section title="Opponents" note="In the order of the standings. Each leads to its matches.">
      <Scroller class="scrolls" label="The table of opponents">
        <table class="list">
          <thead>
            <tr>
              <th class="words">Opponent</th>
              <th>Share</th>
              <th colSpan={2}>Won · drawn · lost</th>
              {!tournament.scoreless && <th class="extra">Margin</th>}
            </tr>
          </thead>
          <tbody>
            {shown.map((pairing) => (
              <tr key={pairing.b}>
                <th class="words" scope="row">
                  <a class="bot-link" href={linkTo(bot, pairing.b)}>
                    <Name of={pairing.b} />
                  </a>
                </th>
                <td class="figure">{formatPercent(shareOf(pairing))}</td>
                <td class="wide">
                  <TallyBar tally={pairing} />
                </td>
                <td class="quiet">{formatCounts(pairing)}</td>
                {!tournament.scoreless && <td class="extra quiet">{formatMargin(pairing.margin)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </Section>
  );
}

export function BotPage({ tournament, bot, list }: Props) {
  const { names, standings, clocks } = tournament;
  const standing = standings[names.indexOf(bot)];
  const { rank, reason, points, rating, margin, forfeits, nash } = standing;
  const clock = clocks.find(({ name }) => name === bot);
  return (
    <>
      <header class="title">
        <Rank of={rank} />
        <div>
          <h1>
            <Name of={bot} />
          </h1>
          <p class="quiet">
            Place {rank} of {standings.length}, with{" "}
            {forfeits > 0 ? plural(forfeits, "forfeit") : "no forfeits"}.
            {nash &&
              nash.weight >= 0.005 &&
              ` It is ${formatPercent(nash.weight)} of the field's equilibrium mix.`}
          </p>
          <p class="reason">{describeReason(reason)}</p>
        </div>
      </header>
      <div class="stats">
        <Stat title="Points" figure={formatNumber(points)}>
          {formatTally(standing)}
        </Stat>
        <Stat title="Elo" figure={formatSigned(Math.round(rating.elo))}>
          {formatRange(rating)}
        </Stat>
        {!tournament.scoreless && (
          <Stat title="Margin" figure={formatMargin(margin)}>
            mean lead in score
          </Stat>
        )}
        {clock && (
          <Stat title="Clock, a match" figure={formatMs(clock.meanMs)}>
            {`at most ${formatMs(clock.mostMs)}; slowest ${tournament.turnName} ${formatMs(clock.slowestTurnMs)}`}
          </Stat>
        )}
      </div>
      <Opponents tournament={tournament} bot={bot} />
      {forfeits > 0 && <Forfeits tournament={tournament} bot={bot} list={list} />}
    </>
  );
}
