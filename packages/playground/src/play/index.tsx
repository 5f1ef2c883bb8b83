import type { Replay } from "@arena/game";
import { useChanges, useStored } from "@arena/ui";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePlayground } from "../shell/context";
import { BouldersTable } from "./boulders/table";
import { currentMatch, matchKey, replacements } from "./current";
import { FinishedMatches } from "./finished";
import type { HandMatch } from "./hand-match";
import { useStillTapping } from "./hooks";
import { NewMatch } from "./new-match";
import { ReplayRoom } from "./replay-room";
import { Result, Waiting } from "./result";
import { ToonSplatTable } from "./toonsplat/table";
import "./play.css";

export { TakeOver } from "./take-over";

/** The view in which a person plays. It is not `active` while it is hidden. */
export function PlayView({ active }: { active: boolean }) {
  const playground = usePlayground();
  useStored(matchKey(playground.game));
  useChanges(document, "visibilitychange");
  const hand = currentMatch(playground);
  useChanges(replacements);
  useChanges(hand);
  // A new match starts with new controls, and closes the replay that was being watched beside the old one.
  const key = useMemo(() => ({}), [hand]);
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
  const Table = hand.game === "boulders" ? BouldersTable : ToonSplatTable;
  const notice = replay ? (
    <Result hand={hand} replay={replay} inert={isTapping} onWatch={() => watch(replay)} />
  ) : (
    state !== "playing" && <Waiting hand={hand} />
  );
  return (
    <div class="by-hand">
      {inRoom && <ReplayRoom first={room.replay} onLeave={() => setRoom(undefined)} />}
      <div class={`table ${hand.game}-table`} hidden={inRoom}>
        <Table
          key={key}
          hand={hand as never}
          live={active && !inRoom && state === "playing"}
          notice={notice}
        />
        <NewMatch hand={hand} inert={isTapping} onReplays={() => watch()}>
          <FinishedMatches game={hand.game} onWatch={watch} />
        </NewMatch>
      </div>
    </div>
  );
}
