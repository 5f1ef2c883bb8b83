import type { Replay } from "@arena/game";
import { useChanges, useStored } from "@arena/ui";
import type { PictureProps } from "@arena/ui/table";
import { mountViewer, type Viewer } from "@arena/viewer";
import { render } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePlayground } from "../shell/context";
import { currentMatch, matchKey, replacements } from "./current";
import { FinishedMatches } from "./finished";
import type { HandGame } from "./hand-games";
import type { HandMatch } from "./hand-match";
import { NewMatch } from "./new-match";
import { ReplayRoom } from "./replay-room";
import { Result, Waiting } from "./result";
import "./play.css";

const PAUSE_MS = 700;

/** Whether the person may still be tapping at what was there before `shown` appeared. It is so until they pause. */
function useStillTapping(shown: object | undefined): boolean {
  const [noticed, setNoticed] = useState<object>();
  const isTapping = shown !== undefined && shown !== noticed;
  useLayoutEffect(() => {
    if (!isTapping) return;
    let timer: ReturnType<typeof setTimeout>;
    const waitForPause = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setNoticed(shown), PAUSE_MS);
    };
    waitForPause();
    document.addEventListener("pointerdown", waitForPause);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("pointerdown", waitForPause);
    };
  }, [shown, isTapping]);
  return isTapping;
}

/** The scores and the picture, which the viewer draws. */
function MatchPicture({ hand, plan, children }: PictureProps & { hand: HandMatch }) {
  const { theme } = usePlayground();
  const place = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer>(null);
  const overlay = useMemo(() => document.createElement("div"), []);
  const { match, names, seat, state } = hand;

  useLayoutEffect(() => {
    const mounted = mountViewer(place.current as Element, { match, names, seat, theme, overlay });
    viewer.current = mounted;
    return mounted.unmount;
  }, [hand, theme]);
  useLayoutEffect(() => {
    if (state !== "finishing") viewer.current?.update(match);
  }, [match.turn, state]);
  useLayoutEffect(() => {
    if (plan) viewer.current?.showPlan(plan);
    render(children, overlay);
  });
  return <div class="hand-stage" ref={place} />;
}

/** The view in which a person plays. It is not `active` while it is hidden. */
export function PlayView({ game, active }: { game: HandGame; active: boolean }) {
  const playground = usePlayground();
  useStored(matchKey(game));
  useChanges(document, "visibilitychange");
  const hand = currentMatch(game, playground);
  useChanges(replacements);
  useChanges(hand);
  // A new match starts with new controls, and closes the replay that was being watched beside the old one.
  const key = useMemo(() => ({}), [hand]);
  const Picture = useCallback((props: PictureProps) => <MatchPicture hand={hand} {...props} />, [hand]);
  const [room, setRoom] = useState<{ beside: HandMatch; replay?: Replay }>();
  const inRoom = room?.beside === hand;
  // On a phone, the buttons that lead here are far below the stage.
  useLayoutEffect(() => {
    if (active) scrollTo(0, 0);
  }, [hand, inRoom]);
  const { replay, state } = hand;
  // The result's buttons come to lie where those of the moves were.
  const isTapping = useStillTapping(replay);
  const watch = (watched?: Replay): void => setRoom({ beside: hand, replay: watched });
  const notice = replay ? (
    <Result hand={hand} replay={replay} inert={isTapping} onWatch={() => watch(replay)} />
  ) : (
    state !== "playing" && <Waiting hand={hand} />
  );
  return (
    <div class="by-hand">
      {inRoom && <ReplayRoom first={room.replay} onLeave={() => setRoom(undefined)} />}
      <div class={`table ${game.name}-table`} hidden={inRoom}>
        <game.table.Component
          Picture={Picture}
          key={key}
          hand={hand}
          live={active && !inRoom && state === "playing"}
          notice={notice}
        />
        <NewMatch hand={hand} inert={isTapping} onReplays={() => watch()}>
          <FinishedMatches game={game.name} onWatch={watch} />
        </NewMatch>
      </div>
    </div>
  );
}
