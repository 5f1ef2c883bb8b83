import type { Replay } from "@arena/game";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useShell } from "../shell/context";
import { BouldersTable } from "./boulders/table";
import { currentMatch, replacements } from "./current";
import type { HandMatch } from "./hand-match";
import { useChanges } from "./hooks";
import { NewMatch } from "./new-match";
import { ReplayRoom } from "./replay-room";
import { Result } from "./result";
import { ToonSplatTable } from "./toonsplat/table";
import { Waiting } from "./waiting";
import "./play.css";

export { TakeOver } from "./take-over";

/** The view in which a person plays. It is not `active` while it is hidden. */
export function PlayView({ active }: { active: boolean }) {
  const hand = currentMatch(useShell());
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
  const Table = hand.game === "boulders" ? BouldersTable : ToonSplatTable;
  const notice = replay ? (
    <Result hand={hand} replay={replay} onWatch={() => setRoom({ beside: hand, replay })} />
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
        <NewMatch hand={hand} onReplays={() => setRoom({ beside: hand })} />
      </div>
    </div>
  );
}
