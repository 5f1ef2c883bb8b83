/** The settings of a ToonSplat match. */
export type ToonSplatSettings = {
  /** The board's width and height: 2 to 64. The default is 10. */
  size: number;
  /** The botlets in a team: 1 to 64. The default is 8. */
  botlets: number;
  /** The match's length: 1 to 10,000. The default is 100. */
  ticks: number;
};

/** A square, by column and row. (0, 0) is the top left, where the bot that looks at it starts. */
export interface Point {
  /** The column, growing to the right. */
  readonly x: number;
  /** The row, growing downwards. */
  readonly y: number;
}

/** The states of a square, as one team sees them. */
export const Paint = {
  /** In my colour. */
  Mine: 1,
  /** Unpainted. */
  None: 0,
  /** In the other team's colour. */
  Theirs: -1,
} as const;

/** One of the values of `Paint`. */
export type Paint = 1 | 0 | -1;

/** The ways for a botlet to walk to a target. */
export const Mode = {
  /** Across until `x` matches, then up or down. */
  HorizontalFirst: 0,
  /** Up or down until `y` matches, then across. */
  VerticalFirst: 1,
  /** Along a random shortest path, each as likely as any other. */
  Random: 2,
} as const;

/** One of the values of `Mode`. */
export type Mode = 0 | 1 | 2;

/** The steps between two squares. There are no diagonal steps. */
export function distance(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** The two to four squares that are one step from `point` on a board of this size: right, down, left, up. */
export function neighbours(point: Point, size: number): Point[] {
  const { x, y } = point;
  const around = [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
  return around.filter((next) => next.x >= 0 && next.x < size && next.y >= 0 && next.y < size);
}

/** A square's index in a board: `y * size + x`. */
export function toSquare(point: Point, size: number): number {
  return point.y * size + point.x;
}

/** The reverse of {@link toSquare}. */
export function toPoint(square: number, size: number): Point {
  return { x: square % size, y: Math.floor(square / size) };
}
