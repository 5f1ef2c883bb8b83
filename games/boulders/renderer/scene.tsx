import { DYNAMITE } from "@arena/boulders-core";
import { SEATS } from "@arena/game/internal";
import { formatNumber, Name, plural } from "@arena/ui";
import type { Cursor, Viewpoint } from "@arena/ui/renderer";
import { useMemo } from "preact/hooks";
import { Action, Lineup } from "./action";
import type { History, Round } from "./history";
import { Backdrop, Ground } from "./landscape";

/** What came of a game. */
function Outcome({ round, names }: { round: Round; names: string[] }) {
  const { winner, reason, stake, moves } = round;
  if (reason === "two-duds") return <>Two duds: nobody gets the stake.</>;
  if (winner === null) {
    const cause =
      moves[0] === DYNAMITE ? "Both throw dynamite" : `Both launch from ${formatNumber(moves[0])}`;
    return <>{`${cause}: the stake rises to ${formatNumber(stake + 1)}.`}</>;
  }
  const loser = winner === 0 ? 1 : 0;
  const [victor, victim] = ([winner, loser] as const).map((seat) => (
    <Name key={seat} of={names[seat]} seat={seat} />
  ));
  const prize = plural(stake, "point");
  if (reason === "crush")
    return (
      <>
        {victor} crushes the bank for {prize}.
      </>
    );
  if (reason === "dud")
    return (
      <>
        {victim} has no dynamite left: {victor} takes {prize}.
      </>
    );
  return (
    <>
      {victor} {reason === "squish" ? "squishes" : "blasts"} {victim} for {prize}.
    </>
  );
}

/** The rule that decided a game, for someone who has not read the rules. */
function describeRule({ reason, moves }: Round): string {
  const [low, high] = moves.toSorted((a, b) => a - b).map(formatNumber);
  return {
    squish: `The higher wins, as ${high} is at most twice ${low}.`,
    crush: `The lower wins, as ${high} is more than twice ${low}.`,
    blast: "Dynamite beats every position.",
    dud: "Dynamite with no stick left always loses.",
    "two-duds": "Dynamite with no stick left always loses.",
    draw: "Equal moves draw, and the stake carries over.",
  }[reason];
}

/** At speed, the scene acts out only this many games a second. Showing them all would be a strobe. */
const SCENES_PER_SECOND = 2;
/** The games listed on each side of the current one. */
const NEIGHBOURS = 7;

function shortMove(move: number): string {
  return move === DYNAMITE
    ? "TNT"
    : move < 1000
      ? String(move)
      : move.toLocaleString("en-US", { notation: "compact" });
}

interface SceneProps {
  history: History;
  cursor: Cursor;
  viewpoint?: Viewpoint;
}

/** The games around the current one, with each winning move filled in. A person who is playing gets the latest. */
function Strip({ history, cursor, viewpoint }: SceneProps) {
  const first = cursor.turn - (viewpoint ? 2 * NEIGHBOURS + 1 : NEIGHBOURS);
  return (
    <div class="strip" inert={viewpoint !== undefined}>
      {Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, slot) => {
        const game = first + slot;
        if (game < 0 || game >= cursor.end || game > cursor.horizon) return <span key={slot} />;
        const { moves, winner, stake } = history.round(game);
        return (
          <button
            key={slot}
            type="button"
            tabIndex={-1}
            aria-current={game === cursor.turn}
            title={`Game ${formatNumber(game)}: ${moves.map(formatNumber).join(" against ")}, for ${plural(stake, "point")}`}
            onClick={() => cursor.arriveAt(game)}
          >
            {SEATS.map((seat) => (
              <span key={seat} class={winner === seat ? `seat${seat} won` : `seat${seat}`}>
                {shortMove(moves[seat])}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}

export function Scene({ history, cursor, viewpoint }: SceneProps) {
  const { players, winner } = history.replay;
  const { end, atResult } = cursor;
  // While the next game is being played, the last one stays on the stage.
  const turn = Math.min(cursor.turn, end - 1);
  const stride = cursor.playing ? Math.ceil(cursor.speed / SCENES_PER_SECOND) : 1;
  const round = atResult || turn < 0 ? null : history.round(turn - (turn % stride));
  const progress = cursor.motion === 1 ? 1 : ((turn % stride) + cursor.motion) / stride;
  // A person who is playing needs the stake of the game to come.
  const stake = viewpoint && !atResult ? history.stakes[end] : round?.stake;
  const scenery = useMemo(() => [<Backdrop key="back" />, <Ground key="ground" />], []);
  const names = players.map(({ name }) => name);
  return (
    <>
      <figure class="scene">
        <div class="picture">
          <svg viewBox="0 0 1000 560" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
            {scenery}
            {round ? (
              <Action round={round} progress={progress} />
            ) : (
              <Lineup winner={winner} over={atResult} />
            )}
          </svg>
          {stake && (
            <p class={stake > 1 ? "stake raised" : "stake"}>
              <b>{formatNumber(stake)}</b> at stake{viewpoint && " next"}
            </p>
          )}
        </div>
        <figcaption aria-live={cursor.playing ? "off" : "polite"}>
          <p class="outcome">
            {round && stride > 1 && <span class="quiet">Game {formatNumber(round.game)}: </span>}
            {round && <Outcome round={round} names={names} />}
            {!round &&
              !atResult &&
              (viewpoint ? "Choose your first move." : "The first game is being played.")}
            {atResult && winner === null && "The match is drawn."}
            {atResult && winner !== null && (
              <>
                <Name of={names[winner]} seat={winner} /> wins the match.
              </>
            )}
          </p>
          <p class="rule quiet">{round && describeRule(round)}</p>
        </figcaption>
      </figure>
      <Strip history={history} cursor={cursor} viewpoint={viewpoint} />
    </>
  );
}
