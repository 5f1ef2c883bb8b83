// The network's dimensions. They must match those it was trained with, in training/network.h.

/** A botlet's moves: right, down, left, up and stay. They are also the five squares that a layer reads. */
export const MOVES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 0 },
] as const;

/** The index of staying in {@link MOVES}. The moves before it are the four directions. */
export const STAY = 4;

/** The numbers held for each square: the first half for my team, and the same again for theirs. */
export const CHANNELS = 32;

/** The layers over the board. Each lets news travel one more step. */
export const LAYERS = 8;

/** The size of a botlet's own layer. */
export const HIDDEN = 128;

/** A botlet notices the choices of teammates up to this many steps away. */
export const REACH = 4;

/** The network's work grows with the squares, so on larger boards than this a cheap planner plays instead. */
export const LARGEST_SIZE = 24;
