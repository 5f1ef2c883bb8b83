import type { Seat } from "@arena/game";
import type { Point } from "@arena/toonsplat-core";

export const INK = "#1d1b33";
/** Orange and blue, which stay apart under every common kind of colour blindness. They suit both themes. */
export const COLOURS = [
  { base: "#ff9524", dark: "#d4650a", light: "#ffc98a", pale: "#fff0db" },
  { base: "#3d8ff8", dark: "#1f5cc4", light: "#9ac8ff", pale: "#e2efff" },
];

/** Below this many pixels a square, paint is plain squares, botlets are dots and paths are hairlines. */
export const DETAIL_PIXELS = 22;

const FONT = '700 40px "Arena Viewer", system-ui, sans-serif';
const EDGE_WIDTH = 9;

/** A canvas in units of one square, with (0, 0) at the middle of the top left square of the frame on show. */
export interface Brush {
  context: CanvasRenderingContext2D;
  size: number;
  /** Whose frame is on show. */
  frame: Seat;
  /** The CSS pixels across one square. */
  pixels: number;
}

export function disc(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** How wide {@link write} makes text, with its edge. */
export function measure({ context }: Brush, text: string, height: number): number {
  context.font = FONT;
  return ((context.measureText(text).width + EDGE_WIDTH) * height) / 40;
}

/** Centred text, `height` squares high. */
export function write(
  { context }: Brush,
  text: string,
  at: Point,
  height: number,
  fill: string,
  edge?: string,
): void {
  // Browsers round the size of a font, so it cannot be given as a fraction of a square.
  context.save();
  context.translate(at.x, at.y);
  context.scale(height / 40, height / 40);
  context.font = FONT;
  context.textAlign = "center";
  if (edge) {
    context.lineWidth = EDGE_WIDTH;
    context.strokeStyle = edge;
    context.strokeText(text, 0, 13.5);
  }
  context.fillStyle = fill;
  context.fillText(text, 0, 13.5);
  context.restore();
}
