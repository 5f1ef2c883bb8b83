import { SEATS } from "@arena/game/internal";
import { Paint } from "@arena/toonsplat-core";
import { type Brush, COLOURS, DETAIL_PIXELS, disc, INK, write } from "./brush";
import { pointFor } from "./frame";
import type { Held } from "./history";

/** Half the width of a puddle on one square. */
const HALF = 0.44;
const ROUNDING = 0.28;
const FILLET = 0.4;
const DIAGONALS = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => [dx, dy]));

/** A fixed number from 0 to 1 for each square and purpose, so that a square's splashes never move. */
function quirk(square: number, purpose: number): number {
  const mixed = Math.imul(square * 31 + purpose + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

function addTile(path: CanvasPath, x: number, y: number): void {
  path.roundRect(x - HALF, y - HALF, 2 * HALF, 2 * HALF, ROUNDING);
}

export function drawFloor(brush: Brush): void {
  const { context, size } = brush;
  context.fillStyle = "#8c86b029";
  if (brush.pixels < DETAIL_PIXELS) context.fillRect(-0.5, -0.5, size, size);
  else {
    context.beginPath();
    for (let square = 0; square < size * size; square++)
      addTile(context, square % size, Math.floor(square / size));
    context.fill();
  }
  const height = Math.max(size * 0.02, 9 / brush.pixels);
  for (let index = 0; index < size; index += size > 16 ? 4 : 1) {
    write(brush, String(index), { x: index, y: -0.5 - size * 0.022 }, height, "#8a86a3");
    write(brush, String(index), { x: -0.5 - size * 0.022, y: index }, height, "#8a86a3");
  }
}

/** The outline of all the squares where `has` holds, run together into puddles. */
function puddles(size: number, has: (x: number, y: number) => boolean): Path2D {
  const path = new Path2D();
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (!has(x, y)) continue;
      addTile(path, x, y);
      if (has(x + 1, y)) path.rect(x, y - HALF, 1, 2 * HALF);
      if (has(x, y + 1)) path.rect(x - HALF, y, 2 * HALF, 1);
      if (has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) path.rect(x, y, 1, 1);
      for (const [dx, dy] of DIAGONALS) {
        if (!has(x + dx, y) || !has(x, y + dy) || has(x + dx, y + dy)) continue;
        // An inner corner gets a fillet, as a liquid would.
        const [cornerX, cornerY] = [x + dx * HALF, y + dy * HALF];
        path.moveTo(cornerX, cornerY);
        path.lineTo(cornerX + dx * FILLET, cornerY);
        path.quadraticCurveTo(cornerX, cornerY, cornerX, cornerY + dy * FILLET);
      }
      const square = y * size + x;
      if (!has(x, y + 1) && quirk(square, 0) < 0.55) {
        path.roundRect(
          x - 0.15 + 0.15 * quirk(square, 1),
          y + 0.2,
          0.15,
          0.3 + 0.1 * quirk(square, 2),
          0.075,
        );
      }
    }
  }
  return path;
}

function addSplash(path: Path2D, x: number, y: number, growth: number): void {
  const half = HALF * Math.min(1, growth * 1.3);
  path.roundRect(x - half, y - half, 2 * half, 2 * half, half * (1 - 0.4 * growth));
  for (let drop = 0; drop < 7; drop++) {
    const angle = drop * 0.9 + quirk(x * 64 + y, drop);
    const reach = growth * (0.5 + 0.25 * quirk(x * 64 + y, drop + 7));
    disc(path, x + reach * Math.cos(angle), y + reach * Math.sin(angle), 0.11 * Math.sin(Math.PI * growth));
  }
}

function pour({ context }: Brush, path: Path2D, seat: number): void {
  context.save();
  context.translate(0, 0.04);
  context.fillStyle = COLOURS[seat].dark;
  context.fill(path);
  context.translate(0, -0.065);
  context.fillStyle = COLOURS[seat].base;
  context.fill(path);
  context.restore();
}

/** Plain squares, a whole run of a row at a time. */
function drawRuns({ context, size }: Brush, has: (x: number, y: number) => boolean, seat: number): void {
  context.fillStyle = COLOURS[seat].base;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const from = x;
      while (has(x, y)) x++;
      // A little too high, so that no seam shows between rows.
      if (x > from) context.fillRect(from - 0.5, y - 0.5, x - from, 1.03);
    }
  }
}

/** A wet shine along the top of each puddle, and a few bubbles in it. */
function drawShine({ context, size }: Brush, has: (x: number, y: number) => boolean, seat: number): void {
  const [shine, bubbles] = [new Path2D(), new Path2D()];
  for (let square = 0; square < size * size; square++) {
    const [x, y] = [square % size, Math.floor(square / size)];
    if (!has(x, y)) continue;
    if (!has(x, y - 1) && !has(x - 1, y)) {
      shine.moveTo(x - 0.33, y - 0.12);
      shine.quadraticCurveTo(x - 0.33, y - 0.35, x - 0.1, y - 0.35);
    } else if (!has(x, y - 1)) {
      shine.moveTo(x - 0.3, y - 0.35);
      shine.lineTo(x - 0.2 + 0.4 * quirk(square, 3), y - 0.35);
    }
    // Dots on one colour and dashes on the other, for those who cannot rely on hue.
    if (seat === 0) disc(bubbles, x, y, 0.055);
    else bubbles.roundRect(x - 0.09, y - 0.03, 0.18, 0.06, 0.03);
  }
  context.strokeStyle = context.fillStyle = COLOURS[seat].light;
  context.lineWidth = 0.055;
  context.stroke(shine);
  context.globalAlpha = 0.6;
  context.fill(bubbles);
  context.globalAlpha = 1;
}

/** The paint, with each square that differs between the boards `growth` of the way through its splash. */
export function drawPaint(brush: Brush, before: Int8Array, now: Int8Array, growth: number): void {
  const { size, frame } = brush;
  const settled = growth < 1 ? before : now;
  const paints = [Paint.Mine, Paint.Theirs];
  for (const seat of SEATS) {
    const has = (x: number, y: number): boolean => {
      if (x < 0 || y < 0 || x >= size || y >= size) return false;
      return settled[frame === 0 ? y * size + x : now.length - 1 - (y * size + x)] === paints[seat];
    };
    if (brush.pixels < DETAIL_PIXELS) drawRuns(brush, has, seat);
    else {
      pour(brush, puddles(size, has), seat);
      drawShine(brush, has, seat);
    }
  }
  if (growth <= 0 || growth >= 1) return;
  for (const seat of SEATS) {
    const splashes = new Path2D();
    for (const [square, paint] of now.entries()) {
      if (paint !== paints[seat] || before[square] === paint) continue;
      const { x, y } = pointFor(frame, square, size);
      addSplash(splashes, x, y, growth);
    }
    pour(brush, splashes, seat);
  }
}

/** Each square in the colour of the team that has held it longer, the stronger the greater the difference. */
export function drawHeat(brush: Brush, held: Held, ticks: number): void {
  const { context, size, frame } = brush;
  const roomy = brush.pixels >= DETAIL_PIXELS;
  for (let square = 0; square < size * size; square++) {
    const lead = held[0][square] - held[1][square];
    if (lead === 0) continue;
    const { x, y } = pointFor(frame, square, size);
    const strength = Math.abs(lead) / ticks;
    context.globalAlpha = 0.1 + 0.9 * strength;
    context.fillStyle = COLOURS[lead > 0 ? 0 : 1].base;
    context.beginPath();
    if (roomy) addTile(context, x, y);
    else context.rect(x - 0.5, y - 0.5, 1, 1);
    context.fill();
    context.globalAlpha = 1;
    if (roomy) write(brush, String(Math.abs(lead)), { x, y }, ticks > 999 ? 0.26 : 0.32, "#fff", `${INK}b0`);
  }
}
