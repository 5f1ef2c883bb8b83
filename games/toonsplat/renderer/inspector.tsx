import type { Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { Paint } from "@arena/toonsplat-core";
import { IconButton, Name, plural } from "@arena/ui";
import { formatPoint, pointFor, reframe } from "./frame";
import type { History } from "./history";

const LISTED_BOTLETS = 8;

interface InspectorProps {
  history: History;
  tick: number;
  square: number;
  frame: Seat;
  onClose(): void;
}

/** All that is known about one square on one tick, in the frame on show. */
export function Inspector({ history, tick, square, frame, onClose }: InspectorProps) {
  const { size } = history.settings;
  const { players } = history.replay;
  const point = pointFor(frame, square, size);
  const paint = history.board(tick)[square];
  const held = history.held(tick);
  const here = SEATS.map((seat) =>
    [...history.squares(tick, seat).entries()].filter(([, at]) => at === square).map(([botlet]) => botlet),
  );
  const describe = (seat: Seat, botlet: number): string => {
    const [target] = history.queues[seat].targets(tick, botlet, 1);
    const more = history.queues[seat].length(tick, botlet) - 1;
    if (!target) return `Botlet ${botlet} stays`;
    const goal = formatPoint(reframe(target, seat, frame, size));
    return `Botlet ${botlet} heads for ${goal}${more > 0 ? `, then ${more} more` : ""}`;
  };
  const corner = `${point.x < size / 2 ? "right" : "left"} ${point.y < size / 2 ? "lower" : "upper"}`;
  return (
    <div class={`tip inspector ${corner}`} role="tooltip">
      <IconButton icon="close" label="Close" onClick={onClose} />
      <p>
        <b>Square {formatPoint(point)}</b> ·{" "}
        {paint === Paint.None ? "unpainted" : <Name of={players[paint === Paint.Mine ? 0 : 1].name} />}
        {here.every((botlets) => botlets.length > 0) && `, contested ${here[0].length} to ${here[1].length}`}
      </p>
      {SEATS.map((seat) => (
        <div key={seat} class={`seat${seat}`}>
          <p>
            <Name of={players[seat].name} /> held it for {plural(held[seat][square], "tick")}
          </p>
          {here[seat].slice(0, LISTED_BOTLETS).map((botlet) => (
            <p key={botlet}>{describe(seat, botlet)}</p>
          ))}
          {here[seat].length > LISTED_BOTLETS && <p>and {here[seat].length - LISTED_BOTLETS} more</p>}
        </div>
      ))}
    </div>
  );
}
