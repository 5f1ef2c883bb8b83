import type { Pair } from "@arena/game";
import { capitalise } from "@arena/support/text";
import { formatMs, formatNumber, Icon, Missing, matchCommand, plural, visible } from "@arena/ui";
import {
  BotLink,
  Details,
  FaultLine,
  formatMargin,
  formatScore,
  formatTally,
  MatchResult,
  Section,
  TallyBar,
  useFirstOf,
} from "@arena/ui/results";
import { countMatches, matchesBetween, pointsOf, stageName, type Tally } from "@arena/ui/tournament";
import { ListProblem, type MatchList } from "../load";
import { linkTo, linkToReplay, type Match, type Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  /** The page is from the first one's side. */
  bots: Pair<string>;
  /** Leaves out the matches of other stages. */
  stage: string | undefined;
  list: MatchList | undefined;
}

interface LineProps {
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
function MatchLine({ tournament, match, bot, page }: LineProps) {
  const { names, stage, round, seed, scores, winner, usedMs, replay, faults } = match;
  const [seat, other] = names[0] === bot ? ([0, 1] as const) : ([1, 0] as const);
  const turnName = tournament.turnName;
  return (
    <li class="match">
      <MatchResult seat={seat} winner={winner} scores={tournament.scoreless ? null : scores} />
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

function tallyOf(matches: Match[], bot: string): Tally {
  const winners = matches.flatMap(({ names, winner }) => (winner === null ? [] : names[winner]));
  const wins = winners.filter((name) => name === bot).length;
  return { wins, draws: matches.length - winners.length, losses: winners.length - wins };
}

/** Who went through, if this stage was a level tie of a knockout. */
function describeSeeding(
  { bracket }: Tournament,
  bot: string,
  stage: string | undefined,
): string | undefined {
  const ties = bracket?.find((_, round) => stageName(bracket.length - round) === stage);
  const tie = ties?.find(({ names }) => names.includes(bot));
  return tie && tie.points[0] === tie.points[1] ? ` ${visible(tie.winner)} won on seeding.` : undefined;
}

function StageLinks({ bots, stages, stage }: Pick<Props, "bots" | "stage"> & { stages: string[] }) {
  return (
    <p class="stage-links">
      {[undefined, ...stages].map((name) => (
        <a
          key={name}
          class={name === stage ? "pill main" : "pill"}
          href={linkTo(...bots, name)}
          aria-current={name === stage ? "page" : undefined}
        >
          {capitalise(visible(name ?? "all stages"))}
        </a>
      ))}
    </p>
  );
}

export function PairingPage({ tournament, bots, stage: wanted, list }: Props) {
  const [bot, opponent] = bots;
  const pairing = tournament.findPairing(bot, opponent);
  const all = matchesBetween(list?.matches ?? [], bots).sort((a, b) => a.round - b.round);
  const stages = [...new Set(all.map((match) => match.stage))];
  const stage = stages.find((name) => name === wanted && stages.length > 1);
  const matches = all.filter((match) => stage === undefined || match.stage === stage);
  const [shown, more] = useFirstOf("matches", matches);
  if (!pairing) return <Missing title="No matches" cause="these two bots did not meet." />;
  // A stage's score comes from the list, and the total must not stand in for it.
  if (wanted !== undefined && (!list || list.problem))
    return <ListProblem title="The matches cannot be listed" list={list} />;

  const tally = stage === undefined ? pairing : tallyOf(matches, bot);
  const { margin, distinct } = pairing;
  const repeats =
    distinct < countMatches(tally)
      ? `The bots repeat themselves, so these count as ${plural(distinct, "distinct match", "distinct matches")}.`
      : undefined;
  return (
    <>
      <header class="versus">
        {stages.length > 1 && <StageLinks bots={bots} stages={stages} stage={stage} />}
        <h1>
          <BotLink name={bot} linkTo={linkTo} />
          <span class="points">{formatScore(pointsOf(tally))}</span>
          <BotLink name={opponent} linkTo={linkTo} />
        </h1>
        <TallyBar tally={tally} />
        <p class="quiet">
          {formatTally(tally)}
          {stage === undefined && margin !== null && `, by a mean margin of ${formatMargin(margin)}`}.
          {describeSeeding(tournament, bot, stage)}
        </p>
      </header>
      <Section title={plural(countMatches(tally), "match", "matches")} note={repeats}>
        <ListProblem title="The matches cannot be listed" list={list} />
        <ol>
          {shown.map((match, index) => (
            <MatchLine
              key={index}
              tournament={tournament}
              match={match}
              bot={bot}
              page={linkTo(bot, opponent, wanted)}
            />
          ))}
        </ol>
        {more}
      </Section>
    </>
  );
}
