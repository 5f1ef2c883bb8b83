import type { Drawing, Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { Mode, type Point, type Target } from "@arena/toonsplat-core";
import { fitLabel, type Viewpoint } from "@arena/ui/renderer";
import { type Brush, COLOURS, DETAIL_PIXELS, disc, INK, measure, write } from "./brush";
import { pointFor, reframe } from "./frame";
import type { History } from "./history";

/** The targets drawn for a whole team, and for the botlets under the pointer. More would hide the board. */
const TEAM_TARGETS = 32;
const INSPECTED_TARGETS = 200;

function strokeEdged(
  { context, pixels }: Brush,
  path: Path2D,
  colour: string,
  width: number,
  edge: string,
): void {
  const thickness = Math.max(width, 1.2 / pixels);
  context.lineWidth = thickness * 1.9;
  context.strokeStyle = edge;
  context.stroke(path);
  context.lineWidth = thickness;
  context.strokeStyle = colour;
  context.stroke(path);
}

/**
 * Each botlet's move queue. A random path is dashed and straight, since it is not known yet. A person who is playing
 * sees only their own team's.
 */
export function drawPaths(
  brush: Brush,
  history: History,
  tick: number,
  inspected: number | null,
  viewpoint?: Viewpoint,
): void {
  const { context, size, frame } = brush;
  const { botlets } = history.settings;
  const limit =
    inspected === null && !viewpoint ? Math.max(2, Math.floor(TEAM_TARGETS / botlets)) : INSPECTED_TARGETS;
  // A person's plan is a move queue for each of their botlets, which is drawn in place of the match's own.
  const planned = viewpoint?.plan as readonly (readonly Target[])[] | undefined;
  const targetsOf = (seat: Seat, botlet: number): readonly Target[] =>
    planned?.[botlet]?.slice(0, limit) ?? history.queues[seat].targets(tick, botlet, limit);
  for (const seat of viewpoint ? [viewpoint.seat] : SEATS) {
    const [known, random, stops] = [new Path2D(), new Path2D(), new Path2D()];
    // The teams keep to different sides of a square, so that neither hides the other.
    const lane = seat === 0 ? -0.07 : 0.07;
    const inLane = ({ x, y }: Point): Point => ({ x: x + lane, y: y + lane });
    for (const [botlet, square] of history.squares(tick, seat).entries()) {
      if (inspected !== null && square !== inspected) continue;
      let from = inLane(pointFor(frame, square, size));
      for (const target of targetsOf(seat, botlet)) {
        const to = inLane(reframe(target, seat, frame, size));
        const path = target.mode === Mode.Random ? random : known;
        path.moveTo(from.x, from.y);
        if (target.mode === Mode.HorizontalFirst) path.lineTo(to.x, from.y);
        if (target.mode === Mode.VerticalFirst) path.lineTo(from.x, to.y);
        path.lineTo(to.x, to.y);
        disc(stops, to.x, to.y, 0.045);
        from = to;
      }
    }
    const { pale, dark } = COLOURS[seat];
    if (brush.pixels < DETAIL_PIXELS) {
      // Hairlines: hundreds of edged and dashed paths would hide the board, and be slow to draw.
      context.lineWidth = 0.5 / brush.pixels;
      context.strokeStyle = pale;
      for (const path of [known, random, stops]) context.stroke(path);
      continue;
    }
    strokeEdged(brush, known, pale, 0.045, dark);
    context.setLineDash([0.1, 0.17]);
    strokeEdged(brush, random, pale, 0.045, dark);
    context.setLineDash([]);
    strokeEdged(brush, stops, pale, 0.09, dark);
  }
}

/** What one bot drew, turned from its own frame into the one on show. */
export function drawDrawings(brush: Brush, drawings: Drawing[], seat: Seat): void {
  const place = (x: number, y: number): Point => reframe({ x, y }, seat, brush.frame, brush.size);
  for (const { shape, x, y, x2 = x, y2 = y, text = "", color } of drawings) {
    const colour = color && CSS.supports("color", color) ? color : COLOURS[seat].light;
    const [from, to] = [place(x, y), place(x2, y2)];
    if (shape === "label") {
      const height = Math.max(0.3, 11 / brush.pixels);
      const fit = fitLabel(from.x, measure(brush, text, height), -0.5, brush.size - 0.5);
      write(brush, text, { x: fit.x, y: from.y }, height * fit.scale, colour, INK);
      continue;
    }
    const path = new Path2D();
    if (shape === "square") path.roundRect(from.x - 0.41, from.y - 0.41, 0.82, 0.82, 0.1);
    else {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
    strokeEdged(brush, path, colour, 0.06, INK);
  }
}
