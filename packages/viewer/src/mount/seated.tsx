import { SEATS } from "@arena/game/internal";
import { Problem } from "@arena/ui";
import { Card, type Opened } from "@arena/ui/player";
import { type Cursor, useCursor, type Viewpoint } from "@arena/ui/renderer";

/** A match for the person who plays it: the scores and the stage, with no controls and no keys. */
export function Seated({
  opened,
  cursor,
  viewpoint,
}: {
  opened: Opened;
  cursor: Cursor;
  viewpoint: Viewpoint;
}) {
  useCursor(cursor);
  if (!("replay" in opened)) return <Problem {...opened} />;
  return (
    <div class={`seated you${viewpoint.seat}`}>
      {SEATS.map((seat) => (
        <Card key={seat} match={opened} seat={seat} cursor={cursor} yours={seat === viewpoint.seat} />
      ))}
      <div class="stage">{opened.scene(cursor, viewpoint)}</div>
    </div>
  );
}
