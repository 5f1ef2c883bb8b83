import type { Replay, Seat } from "@arena/game";
import { SEATS, savedBefore } from "@arena/game/internal";
import { formatCount, quote } from "@arena/support/text";
import { listTitles } from "../games";
import { usePlayground } from "../shell/context";
import { begin, mayReplace } from "./current";
import { findHandGame, HAND_GAMES, type HandGame } from "./hand-games";
import { isOpponent, OWN_BOT } from "./opponents";
import "./take-over.css";

interface Props {
  /** One that the viewer has accepted. */
  replay: Replay;
  turn: number;
  /** Chooses the bot for the other seat, from the name of whoever had it. */
  opponentFor?(game: HandGame, name: string): string;
}

/**
 * A button for each seat of a replay, which starts a match by hand from a turn of it. By default, the other seat goes
 * to the house bot that had it, or else to the user's draft. A game with no table has no buttons.
 */
export function TakeOver({ replay, turn, opponentFor }: Props) {
  const playground = usePlayground();
  const { players } = replay;
  const only = playground.contest?.game;
  const game = findHandGame(replay.game, only);
  if (!game) {
    if (replay.game === playground.game.name) return null;
    return (
      <p class="row take-over" role="status">
        This is a match of {quote(replay.game)}. Here you can take over only in{" "}
        {listTitles(only ? [only] : HAND_GAMES)}.
      </p>
    );
  }
  const { turnName } = game;
  // A match that a forfeit ended can be played on from there.
  const isOver = turn >= replay.turns && !players.some(({ fault }) => fault);
  const take = (seat: Seat): void => {
    if (!mayReplace(game)) return;
    const { name } = players[1 - seat];
    const opponent = opponentFor?.(game, name) ?? (isOpponent(game, name) ? name : OWN_BOT);
    const saved = savedBefore(replay, turn);
    begin(game, { saved, seat, opponent, from: turn, played: 0 }, playground);
    playground.chooseGame(game);
    location.hash = "#play";
  };
  return (
    <div class="row take-over">
      <p>
        {isOver
          ? `Go back to an earlier ${turnName} to take over`
          : `Take over at ${turnName} ${formatCount(turn)}`}
      </p>
      {SEATS.map((seat) => (
        <button
          key={seat}
          type="button"
          class={`pill seat${seat}`}
          disabled={isOver}
          onClick={() => take(seat)}
        >
          <span>
            Play as <bdi>{players[seat].name}</bdi>
          </span>
        </button>
      ))}
    </div>
  );
}
