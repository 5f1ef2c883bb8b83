import type { Cursor } from "../../replay/cursor";
import { Player } from "../../replay/player";
import { Screening } from "../../replay/screening";
import type { Opened } from "../../replay/show";
import { type Actions, Controls } from "./controls";
import type { Duel } from "./duel";
import { DuelSlide } from "./duel-slide";

export interface FeaturedProps {
  duel: Duel;
  /** It is undefined while the replay loads. */
  opened?: Opened;
  /** Loaded with `opened`, and without spoilers. */
  cursor: Cursor;
  /** Without them, the match is only watched. */
  actions?: Actions;
}

/** A deciding match, which plays by itself. Going on before its end goes to its end. */
export function Featured({ duel, opened, cursor, actions }: FeaturedProps) {
  if (!opened || !("replay" in opened)) {
    return (
      <div class="show">
        {/* The cause is left out, since it may name the winner. */}
        <DuelSlide
          duel={duel}
          points={null}
          note={opened ? "This match's replay cannot be shown." : "Loading the match…"}
        />
        <footer>{actions && <Controls {...actions} />}</footer>
      </div>
    );
  }
  if (!actions) {
    return (
      <div class="show screened">
        <h1>{duel.title}</h1>
        <Screening show={opened} cursor={cursor} />
      </div>
    );
  }
  const { next, back } = actions;
  return (
    <Player show={opened} cursor={cursor} autoplay={!cursor.atResult}>
      <b class="roomy occasion">{duel.title}</b>
      <Controls
        next={() => (cursor.atResult ? next() : cursor.seek(cursor.end))}
        back={back}
        pause={() => (cursor.playing ? cursor.pause() : cursor.play())}
      />
    </Player>
  );
}
