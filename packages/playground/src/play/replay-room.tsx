import type { Replay } from "@arena/game";
import { Icon } from "@arena/ui";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePlayground } from "../shell/context";
import { findHandGame, type HandGame } from "./hand-games";
import { OpponentOptions } from "./new-match";
import { isOpponent } from "./opponents";
import { showReplay } from "./show-replay";
import { TakeOver } from "./take-over";

/** The whole viewer, in which to find a turn to take over. Without a replay, it asks for a file. */
export function ReplayRoom({ first, onLeave }: { first: Replay | undefined; onLeave(): void }) {
  const playground = usePlayground();
  const place = useRef<HTMLDivElement>(null);
  const back = useRef<HTMLButtonElement>(null);
  const [replay, setReplay] = useState(first);
  const [turn, setTurn] = useState(0);
  const [chosen, setChosen] = useState("");
  const onOpen = (opened: Replay): void => {
    setReplay(opened);
    setChosen("");
  };
  useLayoutEffect(() => back.current?.focus(), []);
  useLayoutEffect(
    () =>
      showReplay(place.current as Element, {
        replay,
        turn,
        theme: playground.theme,
        onTurn: setTurn,
        onOpen,
      }),
    [playground.theme],
  );
  const playable = findHandGame(replay?.game, playground.contest?.game);
  const opponentFor = (game: HandGame, name: string): string =>
    chosen || (isOpponent(game, name) ? name : game.table.firstOpponent);
  return (
    <div class="replay-room">
      <div class="row">
        <button type="button" class="pill" ref={back} onClick={onLeave}>
          <Icon name="back" /> Back to your match
        </button>
        {replay ? (
          <TakeOver replay={replay} turn={turn} opponentFor={opponentFor} />
        ) : (
          <p>Open a replay, go to any turn, and play on from there in either seat.</p>
        )}
        {playable && (
          <label class="row">
            against
            <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
              <option value="">the same house bot, or else {playable.table.firstOpponent}</option>
              <OpponentOptions game={playable} />
            </select>
          </label>
        )}
      </div>
      <div ref={place} />
    </div>
  );
}
