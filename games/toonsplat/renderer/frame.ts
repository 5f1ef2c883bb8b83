import type { Seat } from "@arena/game";
import { type Point, toPoint } from "@arena/toonsplat-core";

/** Converts a point between two seats' frames. They differ by half a turn. */
export function reframe(point: Point, from: Seat, to: Seat, size: number): Point {
  return from === to ? point : { x: size - 1 - point.x, y: size - 1 - point.y };
}

/** A square of the history, as `seat` sees it. */
export function pointFor(seat: Seat, square: number, size: number): Point {
  return reframe(toPoint(square, size), 0, seat, size);
}

export function formatPoint({ x, y }: Point): string {
  return `${x}, ${y}`;
}
