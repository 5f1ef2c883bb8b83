import type { Pair } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { formatNumber, Name, Scroller } from "../basics";
import { type OpenTie, type Rounds, roundName, stageName } from "../tournament";
import { Details } from "./lists";
import type { Linking } from "./rows";

/** One line of a {@link TieBox}. */
interface Side {
  /** Null for a bye. It is absent while nobody is known. */
  name?: string | null;
  seed?: number | null;
  points?: number;
  /** It is absent while there is no result. */
  won?: boolean;
  onSeeding?: boolean;
}

function Line({ name, seed, points, won, onSeeding }: Side) {
  return (
    <span class={won ? "through" : won === false || !name ? "quiet" : undefined}>
      {seed !== undefined && <small>{seed}</small>}
      {name ? <Name of={name} /> : <em>{name === null ? "bye" : "?"}</em>}
      {onSeeding && <small class="seeding">won on seeding</small>}
      {points !== undefined && <b>{formatNumber(points)}</b>}
    </span>
  );
}

/** Two bots' meeting. */
export function TieBox({ sides, href }: { sides: Pair<Side>; href?: string }) {
  return (
    <a class="tie" href={href}>
      <Line {...sides[0]} />
      <Line {...sides[1]} />
    </a>
  );
}

/** A round of more ties than this would not fit on a screen as part of the tree, so it is a grid. */
export const MAX_IN_TREE = 8;

export function sidesOf({ names, seeds, points, winner }: OpenTie): Pair<Side> {
  const score = names[1] === null ? undefined : points;
  return bySeat((side) => {
    const won = winner === undefined ? undefined : names[side] === winner;
    const onSeeding = won && score && score[0] === score[1];
    return { name: names[side], seed: seeds[side], points: score?.[side], won, onSeeding };
  });
}

/** Whoever has come through from a tie, if anybody has. */
function comingFrom(tie?: OpenTie | null): Side {
  return tie?.winner === undefined
    ? {}
    : { name: tie.winner, seed: tie.seeds[tie.names.indexOf(tie.winner)] };
}

/** A knockout, finished or not. */
export function Bracket({ rounds, linkTo }: Linking & { rounds: Rounds }) {
  const box = (tie: OpenTie | null, round: number, index: number) => {
    if (!tie) return <TieBox sides={bySeat((side) => comingFrom(rounds[round - 1]?.[2 * index + side]))} />;
    const [first, second] = tie.names;
    const href =
      second === null ? linkTo?.(first) : linkTo?.(first, second, stageName(rounds.length - round));
    return <TieBox sides={sidesOf(tie)} href={href} />;
  };
  const items = (round: number) =>
    rounds[round].map((tie, index) => <li key={index}>{box(tie, round, index)}</li>);
  const all = [...rounds.keys()];
  const isInTree = (round: number): boolean => rounds[round].length <= MAX_IN_TREE;
  return (
    <>
      <Scroller class="bracket" label="The rounds">
        {all.filter(isInTree).map((round) => (
          <div key={rounds.length - round}>
            <p class="caps">{roundName(rounds.length - round)}</p>
            <ol>{items(round)}</ol>
          </div>
        ))}
      </Scroller>
      {all.toReversed().map(
        (round) =>
          !isInTree(round) && (
            <Details key={round} name={roundName(rounds.length - round)}>
              <summary>
                <b>{roundName(rounds.length - round)}</b>
              </summary>
              <ol class="ties">{items(round)}</ol>
            </Details>
          ),
      )}
    </>
  );
}
