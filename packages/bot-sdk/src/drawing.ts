// The log lines by which a bot draws.
import type { Point } from "@arena/toonsplat-core";

function drawingLine(drawing: object): string {
  return `@draw ${JSON.stringify(drawing)}`;
}

export function formatSquare({ x, y }: Point, color?: string): string {
  return drawingLine({ shape: "square", x, y, color });
}

export function formatLine(from: Point, to: Point, color?: string): string {
  return drawingLine({ shape: "line", x: from.x, y: from.y, x2: to.x, y2: to.y, color });
}

export function formatLabel({ x, y }: Point, text: string | number, color?: string): string {
  return drawingLine({ shape: "label", x, y, text: String(text), color });
}
