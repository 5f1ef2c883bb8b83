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
  /** From 0, which is invisible, to 1, the default. */
  opacity?: number;
}

/** What a shape stands for. */
export interface ShapeRole {
  /** A shape that has the same id on the next turn glides to its new place. */
  id?: string | number;
  /** When a person plays by hand, a click on the shape plays this action, if it is legal. It must be plain JSON. */
  action?: unknown;
}

/**
 * Part of a {@link Picture}. A rectangle and a grid are placed by their top left corner; a circle and text, by their
 * middle. Text may be emoji.
 */
export type Shape = ShapeStyle &
  ShapeRole &
  (
    | { type: "rect"; x: number; y: number; width: number; height: number; radius?: number }
    | { type: "circle"; x: number; y: number; radius: number }
    | { type: "line"; x: number; y: number; x2: number; y2: number }
    | { type: "polygon"; points: [x: number, y: number][] }
    | { type: "text"; x: number; y: number; text: string; size: number; angle?: number }
    | ({ type: "grid"; x: number; y: number } & Grid)
  );

/** A whole board as one shape. */
export interface Grid {
  /** Its rows, from the top, with at most 40,000 cells in all. A cell is a colour, an emoji, or null for the grid's `fill`. */
  cells: (string | null)[][];
  /** The side of a cell. The default is 1. */
  cellSize?: number;
  /** The space between cells, as a share of their side. The default is 0.08. */
  gap?: number;
  /** How round a cell is, as a share of its side: 0.5 makes it a disc. The default is 0.1. */
  radius?: number;
  /** The action that a click on each cell plays, laid out as `cells` is. */
  actions?: unknown[][];
}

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
