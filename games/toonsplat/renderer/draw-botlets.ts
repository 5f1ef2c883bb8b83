import type { Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import type { Point } from "@arena/toonsplat-core";
import { type Brush, COLOURS, DETAIL_PIXELS, disc, INK, write } from "./brush";
import { pointFor } from "./frame";
import type { History } from "./history";

/** Botlets of one team that take the same step are drawn as one, with a count. */
interface Crowd extends Point {
  seat: Seat;
  count: number;
  scale: number;
  /** The way it looks. */
  heading: Point;
}

/** Where a botlet stands in its square: aside and smaller, if the other team is there too. */
function stance(brush: Brush, history: History, tick: number, seat: Seat, botlet: number) {
  const square = history.squares(tick, seat)[botlet];
  const { x, y } = pointFor(brush.frame, square, brush.size);
  const shared = history.squares(tick, seat === 0 ? 1 : 0).includes(square);
  const aside = shared ? (seat === brush.frame ? -0.23 : 0.23) : 0;
  return { square, x: x + aside, y, scale: shared ? 0.68 : 1 };
}

function crowdsOf(brush: Brush, history: History, tick: number, arrival: number): Crowd[] {
  const part = arrival * arrival * (3 - 2 * arrival);
  const crowds = new Map<string, Crowd>();
  for (const seat of SEATS) {
    for (let botlet = 0; botlet < history.settings.botlets; botlet++) {
      const from = stance(brush, history, Math.max(0, tick - 1), seat, botlet);
      const to = stance(brush, history, tick, seat, botlet);
      const key = `${seat} ${to.square} ${arrival < 1 ? from.square : ""}`;
      const hop = from.square === to.square ? 0 : 0.12 * Math.sin(Math.PI * arrival);
      crowds.set(key, {
        seat,
        count: (crowds.get(key)?.count ?? 0) + 1,
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part - hop,
        scale: from.scale + (to.scale - from.scale) * part,
        heading: { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) },
      });
    }
  }
  return [...crowds.values()].sort((a, b) => a.y - b.y);
}

function drawBotlet(brush: Brush, { seat, x, y, scale, heading }: Crowd): void {
  const { context } = brush;
  const shape = (fill: string, outline: boolean, trace: () => void): void => {
    context.beginPath();
    trace();
    context.fillStyle = fill;
    context.fill();
    if (outline) context.stroke();
  };
  const tiny = brush.pixels < DETAIL_PIXELS;
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.strokeStyle = INK;
  context.lineWidth = tiny ? 0.16 : 0.045;
  if (tiny)
    shape(COLOURS[seat].pale, true, () => context.roundRect(-0.45, -0.45, 0.9, 0.9, seat === 0 ? 0.45 : 0.1));
  else {
    shape(`${INK}45`, false, () => context.ellipse(0, 0.32, 0.3, 0.09, 0, 0, 2 * Math.PI));
    shape(COLOURS[seat].dark, true, () => {
      context.moveTo(0, -0.2);
      context.lineTo(0, -0.32);
      disc(context, 0, -0.38, 0.06);
      context.roundRect(-0.36, -0.07, 0.72, 0.2, 0.06);
    });
    const body = (): void => context.roundRect(-0.29, -0.25, 0.58, 0.56, seat === 0 ? 0.28 : 0.11);
    shape(COLOURS[seat].pale, true, body);
    context.translate(heading.x * 0.035, heading.y * 0.035);
    shape(INK, false, () => context.roundRect(-0.2, -0.11, 0.4, 0.25, 0.12));
    context.translate(heading.x * 0.025, heading.y * 0.015);
    shape(COLOURS[seat].base, false, () => {
      for (const eye of [-0.125, 0.04]) context.roundRect(eye, -0.055, 0.085, 0.14, 0.04);
    });
  }
  context.restore();
}

function drawCount(brush: Brush, { x, y, scale, count, seat }: Crowd): void {
  const { context } = brush;
  const radius = Math.max(0.17, 6 / brush.pixels);
  const outwards = scale < 1 && seat === brush.frame ? -1 : 1;
  const at = { x: x + outwards * 0.28 * scale * scale, y: y - 0.29 };
  context.beginPath();
  disc(context, at.x, at.y, radius);
  context.fillStyle = INK;
  context.fill();
  context.lineWidth = radius * 0.2;
  context.strokeStyle = COLOURS[seat].pale;
  context.stroke();
  write(brush, String(count), at, radius * (count > 9 ? 1.15 : 1.5), "#fff");
}

function drawClash({ context }: Brush, { x, y }: Point, growth: number): void {
  context.beginPath();
  for (let corner = 0; corner < 24; corner++) {
    const [angle, radius] = [(corner * Math.PI) / 12, growth * (corner % 2 ? 0.45 : 0.64)];
    context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  context.closePath();
  context.fillStyle = "#ffe95c";
  context.fill();
  context.lineWidth = 0.035;
  context.strokeStyle = INK;
  context.stroke();
}

/** Both teams, `arrival` of the way from the tick before, with a burst behind each contested square. */
export function drawBotlets(brush: Brush, history: History, tick: number, arrival: number): void {
  const theirs = history.squares(tick, 1);
  for (const square of new Set(history.squares(tick, 0).filter((mine) => theirs.includes(mine)))) {
    if (arrival > 0.5) drawClash(brush, pointFor(brush.frame, square, brush.size), 2 * arrival - 1);
  }
  const crowds = crowdsOf(brush, history, tick, arrival);
  for (const crowd of crowds) drawBotlet(brush, crowd);
  for (const crowd of crowds) if (crowd.count > 1) drawCount(brush, crowd);
}
