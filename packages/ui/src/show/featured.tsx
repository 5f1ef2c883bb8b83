import type { Opened } from "../player/open";
import type { Timekeeper } from "../player/playback";
import { Player } from "../player/player";
import { Screening } from "../player/screening";
import { type Cursor, useCursor } from "../renderer/cursor";
import type { Screen } from "../show-plan/screens";
import { titleOf } from "../show-plan/titles";
import { type Actions, Controls } from "./controls";
import { DuelSlide } from "./duel-slide";
import { Footer, type Position } from "./footer";

/** A step of the show that plays a match. */
export interface MatchProps extends Extract<Screen, { kind: "match" }> {
  position: Position;
  /** Without them, the match is only watched. */
  actions?: Actions;
}

interface LoadedProps extends MatchProps {
  /** It is undefined while the replay loads. */
  opened?: Opened;
  /** Loaded with `opened`, and without spoilers. */
  cursor: Cursor;
}

function NoReplay({ duel, opened, position, actions }: LoadedProps) {
  return (
    <div class="show">
      {/* The cause is left out, since it may name the winner. */}
      <DuelSlide
        duel={duel}
        points={null}
        note={opened ? "This match's replay cannot be shown." : "Loading the match…"}
      />
      <Footer position={position} actions={actions} />
    </div>
  );
}

/** A match in the whole player, for a show on one screen. Going on before its end goes to its end. */
export function Featured(props: LoadedProps) {
  const { opened, cursor, actions } = props;
  if (!opened || !("replay" in opened)) return <NoReplay {...props} />;
  return (
    <Player match={opened} cursor={cursor} autoplay={!cursor.atResult}>
      <b class="roomy occasion">{titleOf(props)}</b>
      {actions && (
        <Controls
          next={() => (cursor.atResult ? actions.next() : cursor.seek(cursor.end))}
          back={actions.back}
          pause={() => (cursor.playing ? cursor.pause() : cursor.play())}
        />
      )}
    </Player>
  );
}

/** A match on several screens at once, which all show the moment that `timekeeper` gives. */
export function Screened(props: LoadedProps & { timekeeper: Timekeeper; onSkip(): void; onPause(): void }) {
  const { opened, cursor, timekeeper, position, onSkip, onPause } = props;
  useCursor(cursor);
  const isOver = opened && (!("replay" in opened) || cursor.atResult);
  const actions =
    props.actions &&
    (isOver ? props.actions : { ...props.actions, next: onSkip, pause: onPause, endsMatch: true });
  if (!opened || !("replay" in opened)) return <NoReplay {...props} actions={actions} />;
  return (
    <div class="show screened">
      <h1>
        {titleOf(props)}
        {props.duel.tally && ` (${props.duel.tally})`}
      </h1>
      <Screening match={opened} cursor={cursor} timekeeper={timekeeper} />
      <Footer position={position} actions={actions} />
    </div>
  );
}
