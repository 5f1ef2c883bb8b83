/** A botlet's choices: stay, right, down, left, up. */
const STEPS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const CHOICES = STEPS.length;

/** What every match on a board of one size looks up. */
export interface Grid {
  /** Where each choice leads from each square, at `square * CHOICES + choice`. A step off the board stays. */
  steps: Int16Array;
  /** Each square's y. */
  rows: Uint8Array;
}

export function gridOf(size: number): Grid {
  const onBoard = (place: number): number => Math.min(Math.max(place, 0), size - 1);
  const rows = Uint8Array.from({ length: size * size }, (_, square) => Math.floor(square / size));
  const steps = Int16Array.from({ length: size * size * CHOICES }, (_, index) => {
    const square = Math.floor(index / CHOICES);
    const [across, down] = STEPS[index % CHOICES];
    return onBoard(rows[square] + down) * size + onBoard((square % size) + across);
  });
  return { steps, rows };
}
