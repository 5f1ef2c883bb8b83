/** A botlet's choices: stay, right, down, left, up. */
const STEPS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const CHOICES = STEPS.length;

/** Where each choice leads from each square, at `square * CHOICES + choice`. A step off the board stays. */
export function stepTable(size: number): Int16Array {
  const onBoard = (place: number): number => Math.min(Math.max(place, 0), size - 1);
  return Int16Array.from({ length: size * size * CHOICES }, (_, index) => {
    const square = Math.floor(index / CHOICES);
    const [across, down] = STEPS[index % CHOICES];
    return onBoard(Math.floor(square / size) + down) * size + onBoard((square % size) + across);
  });
}
