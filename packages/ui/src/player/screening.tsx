import { SEATS } from "@arena/game/internal";
import { Meter } from "../basics";
import { useCursor } from "../renderer";
import { Card } from "./card";
import { type Playback, usePlayback } from "./playback";

/** A match that plays by itself for a room, and fills the height that it is given. It heeds no key or pointer. */
export function Screening(props: Omit<Playback, "autoplay">) {
  const { match, cursor } = props;
  useCursor(cursor);
  usePlayback({ ...props, autoplay: true });
  return (
    <div class="screening">
      {SEATS.map((seat) => (
        <Card key={seat} match={match} seat={seat} cursor={cursor} />
      ))}
      <div class="stage">{match.scene(cursor)}</div>
      <Meter part={cursor.turn} whole={cursor.span} />
    </div>
  );
}
