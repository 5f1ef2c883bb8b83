import { SEATS } from "@arena/game/internal";
import { Problem } from "../shell/problem";
import { Card } from "./card";
import { type Cursor, useCursor } from "./cursor";
import type { Opened, Seating } from "./show";

/** A match for the person who plays it: the scores and the stage, with no controls and no keys. */
export function Seated({ opened, cursor, seating }: { opened: Opened; cursor: Cursor; seating: Seating }) {
  useCursor(cursor);
  if (!("replay" in opened)) return <Problem {...opened} />;
  return (
    <div class={`seated you${seating.seat}`}>
      {SEATS.map((seat) => (
        <Card key={seat} show={opened} seat={seat} cursor={cursor} yours={seat === seating.seat} />
      ))}
      <div class="stage">{opened.stage(cursor, seating)}</div>
    </div>
  );
}
