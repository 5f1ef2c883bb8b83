import { formatTimeControl } from "@arena/game";
import { formatNumber, visible } from "../../shell/format";
import { linkTo } from "../links";
import { Bracket } from "../parts/bracket";
import { columnsOf } from "../parts/columns";
import { CrossTable } from "../parts/cross-table";
import { countAllMatches } from "../parts/pairings";
import { Podium, Verdict } from "../parts/podium";
import { inTreeOrder } from "../parts/rounds";
import { Section } from "../parts/section";
import { Seeding } from "../parts/seeding";
import { Stages } from "../parts/stages";
import { Standings } from "../parts/standings";
import { summarise } from "../parts/summary";
import type { Tournament } from "../tournament";

/** Up to these sizes, a wide screen has the standings and the cross table side by side. */
const SIDE_BY_SIDE = { bots: 12, letters: 12, columns: 4 };

/** How each built-in format orders its bots. */
const ORDERS = new Map([
  [
    "round-robin",
    "Bots level on points are ranked by their points against each other, then by the strength of the bots they took points from (Sonneborn-Berger), then by wins. Any still level share a place.",
  ],
  [
    "swiss",
    "Bots are ranked by points a match, so a bye costs nothing. Level bots are ranked by their opponents' mean points a match (Buchholz), then by their points against each other. Any still level share a place.",
  ],
  [
    "knockout",
    "Bots that went out in the same round are ranked by their place in qualifying, not by these points.",
  ],
  [
    "gauntlet",
    "Bots are ranked by points a match against the challenger, which stands at 0.5. Those that took the same points share a place.",
  ],
]);

interface Props {
  tournament: Tournament;
}

function Hero({ tournament }: Props) {
  const { format, standings, settings, time, seed } = tournament;
  return (
    <header class="hero">
      <div>
        <h1>
          <Verdict standings={standings} format={format} />
        </h1>
        <p class="summary">
          {summarise(
            tournament.game,
            tournament.format,
            tournament.names.length,
            countAllMatches(tournament.pairings),
          )}
        </p>
        <p class="facts">
          {Object.entries(settings).map(
            ([key, value]) =>
              value !== false && (
                <span key={key}>{value === true ? key : `${key} ${formatNumber(value)}`}</span>
              ),
          )}
          <span>clock {formatTimeControl(time)}</span>
          <span class="seed">seed {visible(seed)}</span>
        </p>
      </div>
      <Podium standings={standings} linkTo={linkTo} />
    </header>
  );
}

function Notes({ tournament: { notes, cycles, skipped, passedOver = [] } }: Props) {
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
  const { format, names, standings, pairings, bracket, seeding, stages } = tournament;
  const order = ORDERS.get(format);
  const columns = columnsOf(tournament);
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
          <Seeding seeding={seeding} linkTo={linkTo} />
        </Section>
      )}
      <div class={isSmall ? "stack pair" : "stack"}>
        <Section title="Standings" note="Ratings with 95% intervals. The field averages 0.">
          <Standings standings={standings} columns={columns} linkTo={linkTo} />
          {order && <p class="tie-breaks footnote quiet">{order}</p>}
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
          <Stages stages={stages} linkTo={linkTo} />
        </Section>
      )}
      <Notes tournament={tournament} />
    </>
  );
}
