import { formatTimeControl } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import type { Qualifier, StageSummary } from "@arena/game/internal/results";
import { capitalise } from "@arena/support/text";
import { describeSettings, formatNumber, Name, Scroller, visible } from "@arena/ui";
import {
  BotLink,
  Bracket,
  columnsOf,
  Details,
  Podium,
  Section,
  Standings,
  TieBox,
  TieBreakRow,
  useFirstOf,
  Winners,
} from "@arena/ui/results";
import { countAllMatches, describeFormat, inTreeOrder, pointsOf, summarise } from "@arena/ui/tournament";
import { Fragment } from "preact";
import { linkTo, type Tournament } from "../tournament";
import { CrossTable } from "./cross-table";

const FIRST_ROWS = 16;

/** A knockout's qualifying table. */
function Seeding({ seeding }: { seeding: Qualifier[] }) {
  const [shown, more] = useFirstOf("seeding", seeding, FIRST_ROWS);
  return (
    <>
      <Scroller class="scrolls" label="The qualifying table">
        <table class="list qualifying">
          <thead>
            <tr>
              <th>Seed</th>
              <th class="words">Bot</th>
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ seed, name, points, reason }) => (
              <Fragment key={name}>
                <tr>
                  <td>{seed}</td>
                  <th class="words" scope="row">
                    <BotLink name={name} linkTo={linkTo} />
                  </th>
                  <td class="figure">{formatNumber(points)}</td>
                </tr>
                <TieBreakRow of={reason} columns={2} />
              </Fragment>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}

/** A stage with more meetings than this starts closed. */
const FEW_MEETINGS = 8;

/** A Swiss's stages, each with its meetings and byes. */
function Stages({ stages }: { stages: readonly StageSummary[] }) {
  return (
    <div class="stages">
      {stages.map(({ name, meetings, byes }) => (
        <Details key={name} name={name} open={meetings.length <= FEW_MEETINGS}>
          <summary>
            <b>{capitalise(visible(name))}</b>
            {byes.map((bot) => (
              <span key={bot} class="bye quiet">
                {" "}
                Bye: <Name of={bot} />
              </span>
            ))}
          </summary>
          <ol class="ties">
            {meetings.map((meeting) => {
              const [names, points] = [[meeting.a, meeting.b], pointsOf(meeting)];
              const sides = bySeat((side) => ({
                name: names[side],
                points: points[side],
                won: points[side] > points[1 - side],
              }));
              return (
                <li key={meeting.a}>
                  <TieBox sides={sides} href={linkTo(meeting.a, meeting.b, name)} />
                </li>
              );
            })}
          </ol>
        </Details>
      ))}
    </div>
  );
}

/** Up to these sizes, a wide screen has the standings and the cross table side by side. */
const SIDE_BY_SIDE = { bots: 12, letters: 12, columns: 4 };

interface Props {
  tournament: Tournament;
}

function Hero({ tournament }: Props) {
  const { title, format, standings, pairings, settings, time, seed } = tournament;
  return (
    <header class="hero">
      <div>
        <h1>
          <Winners standings={standings} format={format} />
        </h1>
        <p class="summary">{summarise(title, format, standings.length, countAllMatches(pairings))}</p>
        <p class="facts">
          {describeSettings(settings).map((setting) => (
            <span key={setting}>{setting}</span>
          ))}
          <span>clock {formatTimeControl(time)}</span>
          <span class="seed">seed {visible(seed)}</span>
        </p>
      </div>
      <Podium standings={standings} linkTo={linkTo} />
    </header>
  );
}

function Notes({ tournament: { notes, cycles, skipped, passedOver } }: Props) {
  const absent = [
    ...skipped.map((entry) => ({ ...entry, fate: "was left out" })),
    ...passedOver.map((entry) => ({ ...entry, fate: "was passed over, though it may be an entry" })),
  ];
  if (notes.length + cycles.length + absent.length === 0) return null;
  return (
    <Section title="Worth knowing">
      <ul class="notes">
        {notes.map((note) => (
          <li key={note}>{visible(note)}</li>
        ))}
        {cycles.map((cycle) => (
          <li key={cycle}>
            A cycle, in which each beats the next: {visible([...cycle, cycle[0]].join(" → "))}.
          </li>
        ))}
        {absent.map(({ entry, fate, reason }, index) => (
          <li key={index}>
            <b>{visible(entry)}</b> {fate}.<pre class="fault">{visible(reason)}</pre>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Overview({ tournament }: Props) {
  const { format, rounds, names, standings, pairings, bracket, seeding, stages } = tournament;
  const columns = columnsOf(standings, bracket);
  const isSmall =
    names.length <= SIDE_BY_SIDE.bots &&
    columns.length <= SIDE_BY_SIDE.columns &&
    names.every(({ length }) => length <= SIDE_BY_SIDE.letters);
  return (
    <>
      <Hero tournament={tournament} />
      {bracket && bracket.length > 0 && (
        <Section title="Bracket" note="The small number is the seed. Each box leads to its matches.">
          <Bracket rounds={inTreeOrder(bracket)} linkTo={linkTo} />
        </Section>
      )}
      {seeding && (
        <Section
          title="Seeding"
          note="From a qualifying round robin. The better seed wins a level tie, and the best get any byes."
        >
          <Seeding seeding={seeding} />
        </Section>
      )}
      <div class={isSmall ? "stack pair" : "stack"}>
        <Section title="Standings" note="Ratings with 95% intervals. The field averages 0.">
          <Standings standings={standings} columns={columns} linkTo={linkTo} />
          <p class="tie-breaks footnote quiet">{describeFormat(format, rounds).join(" ")}</p>
        </Section>
        <Section
          title="Head to head"
          note="The row's share of the points, best bots first. A cell leads to its matches."
        >
          <CrossTable names={names} pairings={pairings} linkTo={linkTo} />
        </Section>
      </div>
      {stages && (
        <Section title="Stages" note="In each, bots with like results met. Each box leads to its matches.">
          <Stages stages={stages} />
        </Section>
      )}
      <Notes tournament={tournament} />
    </>
  );
}
