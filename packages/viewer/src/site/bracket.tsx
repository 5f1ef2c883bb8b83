import { SEATS } from "@arena/game/internal";
import type { SiteTie } from "../data/tournament";
import { formatNumber } from "../shell/format";
import { Name } from "../shell/name";
import type { Field } from "./field";
import { Section } from "./parts";

function roundName(roundsLeft: number): string {
  return ["Final", "Semi-finals", "Quarter-finals"][roundsLeft - 1] ?? `Last ${2 ** roundsLeft}`;
}

function Tie({ field, tie }: { field: Field; tie: SiteTie }) {
  const { names, seeds, points, winner } = tie;
  const [first, second] = names.map((name) => (name === null ? -1 : field.names.indexOf(name)));
  const level = second >= 0 && points[0] === points[1];
  return (
    <a class="tie" href={second < 0 ? field.link(first) : field.link(first, second)}>
      {SEATS.map((side) => {
        const name = names[side];
        return (
          <span key={side} class={name === winner ? "through" : "quiet"}>
            <small>{seeds[side]}</small>
            {name === null ? <em>bye</em> : <Name of={name} />}
            {level && name === winner && <small class="seeding">won on seeding</small>}
            <b>{second < 0 ? "" : formatNumber(points[side])}</b>
          </span>
        );
      })}
    </a>
  );
}

/** The rounds with each tie next to the two that feed it, whatever order they were played in. */
function inTreeOrder(rounds: SiteTie[][]): SiteTie[][] {
  const ordered = rounds.slice(-1);
  for (const ties of rounds.slice(0, -1).reverse()) {
    const next = ordered[0].flatMap(({ names }) => names);
    ordered.unshift(ties.toSorted((a, b) => next.indexOf(a.winner) - next.indexOf(b.winner)));
  }
  return ordered;
}

export function Bracket({ field, rounds }: { field: Field; rounds: SiteTie[][] }) {
  return (
    <Section title="Bracket" note="The small number is the seed. Each box leads to its matches.">
      <div class="bracket scrolls">
        {inTreeOrder(rounds).map((ties, round) => (
          <div key={round}>
            <h3>{roundName(rounds.length - round)}</h3>
            <ol>
              {ties.map((tie) => (
                <li key={tie.winner}>
                  <Tie field={field} tie={tie} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Section>
  );
}
