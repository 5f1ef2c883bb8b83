import type { Tie } from "@arena/game/internal/results";
import { Name, plural } from "../basics";
import { Bracket, formatScore, MAX_IN_TREE, sidesOf, TieBox } from "../results";
import { type Rounds, roundName } from "../tournament";

function News({ tie: { winner, points }, isFinal }: { tie: Tie; isFinal: boolean }) {
  const score = formatScore([Math.max(...points), Math.min(...points)]);
  return (
    <>
      <Name of={winner} /> {isFinal ? "wins the final" : "goes through"}
      {points[0] === points[1] ? " as the better seed" : `, ${score}`}
    </>
  );
}

/** What a newcomer needs to read this screen. */
function explain(ties: Rounds[number], fresh: Tie[]): string {
  const [level] = fresh.filter(({ names, points }) => names[1] !== null && points[0] === points[1]);
  if (level && fresh.length === 1) {
    const [better, worse] = level.seeds;
    return `Over ${plural(2 * level.points[0], "match", "matches")} they took ${plural(level.points[0], "point")} each, so qualifying decides: seed ${better} beats seed ${worse}.`;
  }
  const byes = ties.some((tie) => tie?.names[1] === null)
    ? " The best seeds have a bye: they skip this round."
    : "";
  return `The small number is the seed. If a score is level, the better seed wins.${byes}`;
}

/** The round that is being revealed. As the field narrows, earlier rounds leave the screen. */
export function BracketSlide({ rounds, round, fresh }: { rounds: Rounds; round: number; fresh: Tie[] }) {
  const left = rounds.length - round;
  const ties = rounds[round];
  const tree = rounds.slice(-Math.max(left, 2));
  return (
    <div class="slide">
      <h1>{fresh.length === 1 ? <News tie={fresh[0]} isFinal={left === 1} /> : roundName(left)}</h1>
      {ties.length > MAX_IN_TREE ? (
        <ol class="ties" style={{ "--size": Math.max(0.5, 3.4 / Math.sqrt(ties.length)) }}>
          {ties.map(
            (tie) =>
              tie && (
                <li key={tie.names[0]}>
                  <TieBox sides={sidesOf(tie)} />
                </li>
              ),
          )}
        </ol>
      ) : (
        <div
          class={tree[0].length > 2 ? "tree" : "tree few"}
          style={{ "--size": Math.min(1.15, 0.33 + 2.3 / tree[0].length) }}
        >
          <Bracket rounds={tree} />
        </div>
      )}
      <p>{explain(ties, fresh)}</p>
    </div>
  );
}
