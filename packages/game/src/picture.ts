/**
 * A shape's colours. A colour is a CSS name, `#rrggbb`, or one that suits both of the viewer's themes: "first" and
 * "second" for the seats, "ink" for text, "paper" for the background, and "faint" for a floor or a grid.
 */
export interface ShapeStyle {
  /** The inside. The default is "ink", unless there is a `stroke`. */
  fill?: string;
  /** The outline, or a line's colour. */
  stroke?: string;
  /** In the picture's units. The default is two pixels. */
  strokeWidth?: number;
}

/** Part of a {@link Picture}. A rectangle is placed by its top left corner; a circle and text, by their middle. */
export type Shape = ShapeStyle &
  (
    | { type: "rect"; x: number; y: number; width: number; height: number; radius?: number }
    | { type: "circle"; x: number; y: number; radius: number }
    | { type: "line"; x: number; y: number; x2: number; y2: number }
    | { type: "polygon"; points: [x: number, y: number][] }
    | { type: "text"; x: number; y: number; text: string; size: number }
  );

/**
 * A position as plain data, which the viewer scales to fit. (0, 0) is the top left corner. A bot's drawing on the
 * square (x, y) covers the unit from there to (x + 1, y + 1).
 */
export interface Picture {
  /** In units of your choice. */
  width: number;
  /** In the same units. */
  height: number;
  /** From back to front: at most 5,000. A polygon has at most 500 points, and text at most 200 characters. */
  shapes: Shape[];
  /** The position in up to 200 characters, which is shown as a caption and read by screen readers. */
  description?: string;
}
