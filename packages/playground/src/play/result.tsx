import type { Replay } from "@arena/game";
import { countOf, formatCount } from "@arena/support/text";
import { Icon } from "@arena/ui";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlayground } from "../shell/context";
import { DownloadReplay } from "../shell/download-replay";
import { Quoting } from "../shell/quoting";
import { begin, newHandMatch } from "./current";
import type { HandMatch } from "./hand-match";

function explain({ game, seat, opponent }: HandMatch, { players, winner, turns }: Replay): string {
  const [mine, theirs] = [players[seat], players[1 - seat]];
  if (theirs.fault) return `By forfeit of ${opponent}: ${theirs.fault.message.split("\n")[0]}`;
  if (game.scoreless) return `The match took ${countOf(turns, game.turnName)}.`;
  const score = `You have ${countOf(mine.score, "point")}, and ${opponent} has ${formatCount(theirs.score)}.`;
  return winner === null && game.table.drawNote ? `${score} ${game.table.drawNote}` : score;
}

interface Props {
  hand: HandMatch;
  replay: Replay;
  /** Whether its buttons are deaf for now. */
  inert: boolean;
  onWatch(): void;
}

/** How a match ended, and what to do next. It takes the focus from the controls that it replaces. */
export function Result({ hand, replay, inert, onWatch }: Props) {
  const playground = usePlayground();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { game, seat, opponent } = hand;
  const hasWon = replay.winner === seat;
  const ladder = Object.keys(game.houseBots);
  const next = hasWon && ladder.includes(opponent) ? ladder[ladder.indexOf(opponent) + 1] : undefined;
  const play = (against: string) => () =>
    begin(game, newHandMatch(game, replay.settings, against, seat), playground);
  return (
    <section class="box result">
      <h2 ref={heading} tabIndex={-1}>
        {hasWon && <Icon name="crown" />}
        {hasWon ? "You win!" : replay.winner === null ? "It is a draw" : `${opponent} wins`}
      </h2>
      <p>{explain(hand, replay)}</p>
      <div class="row" inert={inert}>
        {next && (
          <button type="button" class="pill main" onClick={play(next)}>
            Next: play {next}
          </button>
        )}
        <button type="button" class={next ? "pill" : "pill main"} onClick={play(opponent)}>
          Play again
        </button>
      </div>
      <div class="row" inert={inert}>
        <button type="button" class="pill" onClick={onWatch}>
          <Icon name="play" /> Watch or rewind
        </button>
        <DownloadReplay replay={replay} />
      </div>
    </section>
  );
}

/** Why the person cannot move, in a match that is not over. */
export function Waiting({ hand }: { hand: HandMatch }) {
  const playground = usePlayground();
  const { state, match } = hand;
  if (state !== "stuck") {
    return (
      <p class="box" role="status">
        {state === "starting"
          ? `Starting ${hand.opponent}…`
          : `Finishing it for you: ${hand.game.turnName} ${formatCount(match.turn)}…`}
      </p>
    );
  }
  return (
    <section class="box" role="alert">
      <p class="fault">
        <Quoting text={hand.problem} />
      </p>
      {hand.isDraftAtFault ? (
        <p>
          Mend it on the <a href="#write">Write page</a>. This match will wait for you.
        </p>
      ) : (
        <p>If the game has been changed since this match began, start a new one.</p>
      )}
      <div class="row">
        <button type="button" class="pill main" onClick={() => begin(hand.game, hand.toJSON(), playground)}>
          Try again
        </button>
      </div>
    </section>
  );
}
