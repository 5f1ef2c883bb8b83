import { matchCommand, prefersLessMotion } from "@arena/ui";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Draft, useDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import { showReplay } from "../play/show-replay";
import { TakeOver } from "../play/take-over";
import { usePlayground } from "../shell/context";
import { DownloadReplay } from "../shell/download-replay";
import type { DraftMatch } from "./matches";

/**
 * A finished match in the viewer, with buttons to take it over and the command that plays it again. A forfeit opens at
 * its turn.
 *
 * @param draft - As it was when it played.
 */
export function MatchViewer({ match: { replay, seat }, draft }: { match: DraftMatch; draft: Draft }) {
  const { game, contest, theme } = usePlayground();
  const isChanged = useDraft(game).text !== draft.text;
  const parent = useRef<HTMLDivElement>(null);
  // The user can open another replay in the viewer.
  const [shown, setShown] = useState(replay);
  const [turn, setTurn] = useState(0);
  useLayoutEffect(() => {
    const { fault } = replay.players[seat];
    const first = fault ? replay.turns : 0;
    setShown(replay);
    setTurn(first);
    return showReplay(parent.current as HTMLElement, {
      replay,
      theme,
      turn: first,
      plays: !fault && !prefersLessMotion(),
      onTurn: setTurn,
      onOpen: setShown,
    });
  }, [replay, theme]);

  const entries = replay.players.map(({ name }, each) =>
    each === seat ? LANGUAGES[draft.language].file : name,
  );
  // A contest's kit has none of the house bots that the game's own file exports.
  const canPlayAgain = !contest || game.argument === game.name || entries.includes("random");
  return (
    <div class="match">
      <div class="viewer" ref={parent} />
      <div class="row after-match">
        <TakeOver replay={shown} turn={turn} />
        <DownloadReplay replay={shown} />
        <p class="quiet" hidden={shown !== replay || !(isChanged || canPlayAgain)}>
          {isChanged ? (
            "The editor no longer holds the bot that played this match. Run it again to see what it does now."
          ) : (
            <>
              To play this seed from your download:{" "}
              <code>
                {matchCommand({ ...replay, game: contest ? game.name : game.argument }, entries, game)}
                {/* That is how the page ran it. The machine's own Python orders a set differently. */}
                {draft.language !== "typescript" && " --isolation wasm"}
              </code>
            </>
          )}
        </p>
      </div>
    </div>
  );
}
