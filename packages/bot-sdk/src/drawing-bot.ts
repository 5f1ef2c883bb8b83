import { Bot } from "./bot";

function drawingLine(drawing: object): string {
  return `@draw ${JSON.stringify(drawing)}`;
}

/** A bot whose game has squares, on which it can draw for the viewer. */
export abstract class DrawingBot extends Bot {
  /** Marks a square in the viewer, for this turn. `color` is a CSS colour name or `#rrggbb`. */
  drawSquare(square: { x: number; y: number }, color?: string): void {
    this.log(drawingLine({ shape: "square", x: square.x, y: square.y, color }));
  }

  /** Draws a line between two squares in the viewer, for this turn. */
  drawLine(from: { x: number; y: number }, to: { x: number; y: number }, color?: string): void {
    this.log(drawingLine({ shape: "line", x: from.x, y: from.y, x2: to.x, y2: to.y, color }));
  }

  /** Writes up to 40 characters on a square in the viewer, for this turn. */
  drawLabel(square: { x: number; y: number }, text: string | number, color?: string): void {
    this.log(drawingLine({ shape: "label", x: square.x, y: square.y, text: String(text), color }));
  }
}
