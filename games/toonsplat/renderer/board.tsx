import type { Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { Paint, toSquare } from "@arena/toonsplat-core";
import { IconButton, Name, percent, plural } from "@arena/ui";
import { type Cursor, drawingsAt, SECOND_SEATS_VIEW, type Viewpoint } from "@arena/ui/renderer";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Brush } from "./brush";
import { drawBotlets } from "./draw-botlets";
import { drawFloor, drawHeat, drawPaint } from "./draw-paint";
import { drawDrawings, drawPaths } from "./draw-plans";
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
function Inspector({ history, tick, square, frame, onClose }: InspectorProps) {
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
  const corner = { [point.x < size / 2 ? "right" : "left"]: 0, [point.y < size / 2 ? "bottom" : "top"]: 0 };
  return (
    <div class="tip inspector" style={corner} role="tooltip">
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

/** The share of the canvas on each side of the board, for its coordinates. */
const MARGIN = 0.04;
/** Above this many ticks a second, a step is too short to see, and botlets jump. */
const SMOOTH_SPEED = 16;

function prepare(canvas: HTMLCanvasElement, width: number, size: number, frame: Seat): Brush | null {
  const context = canvas.getContext("2d");
  if (!context || width === 0) return null;
  const across = Math.round(width * devicePixelRatio);
  if (canvas.width !== across) canvas.width = canvas.height = across;
  const unit = (across * (1 - 2 * MARGIN)) / size;
  context.resetTransform();
  context.clearRect(0, 0, across, across);
  context.setTransform(unit, 0, 0, unit, across * MARGIN + unit / 2, across * MARGIN + unit / 2);
  context.lineCap = context.lineJoin = "round";
  return { context, size, frame, pixels: unit / devicePixelRatio };
}

interface BoardProps {
  history: History;
  cursor: Cursor;
  viewpoint?: Viewpoint;
}

function draw(brush: Brush, { history, cursor, viewpoint }: BoardProps, inspected: number | null): void {
  const { turn } = cursor;
  const arrival = cursor.playing && cursor.speed > SMOOTH_SPEED ? 1 : cursor.motion;
  drawFloor(brush);
  if (cursor.isFlipped("heat")) drawHeat(brush, history.held(turn), turn);
  else {
    const board = history.board(turn);
    const before = arrival < 1 && turn > 0 ? history.board(turn - 1) : board;
    drawPaint(brush, before, board, (arrival - 0.35) / 0.65);
    const occupied = SEATS.some((seat) => history.squares(turn, seat).includes(inspected ?? -1));
    if (viewpoint) drawPaths(brush, history, turn, null, viewpoint);
    else if (occupied) drawPaths(brush, history, turn, inspected);
    else if (!cursor.isFlipped("paths"))
      drawPaths(brush, history, arrival < 1 ? Math.max(0, turn - 1) : turn, null);
    drawBotlets(brush, history, turn, arrival);
  }
  if (viewpoint) return;
  for (const seat of SEATS) drawDrawings(brush, drawingsAt(history.replay, seat, cursor), seat);
  if (inspected === null) return;
  const { x, y } = pointFor(brush.frame, inspected, brush.size);
  brush.context.lineWidth = 3 / brush.pixels;
  brush.context.strokeStyle = getComputedStyle(brush.context.canvas).color;
  brush.context.strokeRect(x - 0.5, y - 0.5, 1, 1);
}

export function Board({ history, cursor, viewpoint }: BoardProps) {
  const { size } = history.settings;
  const frame = viewpoint?.seat ?? (cursor.isFlipped(SECOND_SEATS_VIEW) ? 1 : 0);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const [inspected, setInspected] = useState<number | null>(null);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const brush = canvas.current && prepare(canvas.current, width, size, frame);
    if (brush) draw(brush, { history, cursor, viewpoint }, inspected);
  });

  const squareAt = ({ offsetX, offsetY }: PointerEvent): number | null => {
    const [x, y] = [offsetX, offsetY].map((offset) =>
      Math.floor(((offset / width - MARGIN) / (1 - 2 * MARGIN)) * size),
    );
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    return inside ? toSquare(reframe({ x, y }, frame, 0, size), size) : null;
  };
  // A mouse inspects what it points at. A finger cannot leave, so a second tap closes what the first opened.
  const onPointer = (event: PointerEvent): void => {
    if (viewpoint) return;
    const square = squareAt(event);
    if (event.pointerType === "mouse") setInspected(event.type === "pointerleave" ? null : square);
    else if (event.type === "pointerup") setInspected(square === inspected ? null : square);
  };
  const { players } = history.replay;
  const summary = SEATS.map(
    (seat) => `${players[seat].name} holds ${history.painted[seat][cursor.turn]} squares`,
  );
  return (
    <div class="board-room">
      <div class="board">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`The board: ${summary.join(", and ")}`}
          onPointerMove={onPointer}
          onPointerUp={onPointer}
          onPointerLeave={onPointer}
        />
        {viewpoint ? (
          <slot style={{ inset: percent(MARGIN) }} />
        ) : (
          <p class="board-note">
            {cursor.isFlipped("heat") && "How many ticks longer each square was held · "}
            As <Name of={players[frame].name} seat={frame} /> sees it
          </p>
        )}
        {inspected !== null && (
          <Inspector
            history={history}
            tick={cursor.turn}
            square={inspected}
            frame={frame}
            onClose={() => setInspected(null)}
          />
        )}
      </div>
    </div>
  );
}
