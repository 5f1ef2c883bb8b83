import type { Screen } from "../show-plan";
import { type Actions, Footer, type Position } from "./controls";
import { DuelSlide } from "./duel-slide";

/** A step of the show that plays a match. */
export interface MatchProps extends Extract<Screen, { kind: "match" }> {
  position: Position;
  /** Without them, the match is only watched. */
  actions?: Actions;
}

/** Stands in for a match whose replay is on its way, or has come and cannot be shown. */
export function NoReplay({ duel, position, actions, hasFailed }: MatchProps & { hasFailed: boolean }) {
  return (
    <div class="show">
      {/* The cause is left out, since it may name the winner. */}
      <DuelSlide
        duel={duel}
        points={null}
        note={hasFailed ? "This match's replay cannot be shown." : "Loading the match…"}
      />
      <Footer position={position} actions={actions} />
    </div>
  );
}
