import { DYNAMITE, MAX_POSITION } from "@arena/boulders-core";
import type { Pair } from "@arena/game";

// The scene is 1000 wide and 560 high. Places on the slope are given by their x.
export const BANK_DOOR = 205;
const FOOT = 230;
const FIRST_POSITION = 335;
const SUMMIT = 885;
/** Brothers at different positions stand at least this far apart, however close the scale puts them. */
const ELBOW_ROOM = 150;

/** The scale's top and its signposts. A game uses the first that holds both moves. */
const SCALES: number[][] = [
  [1, 2, 3, 4],
  [1, 2, 4, 8, 16],
  [1, 10, 100, 1000],
  [1, 100, 1e4, 1e6],
  [1, 1e3, 1e6, MAX_POSITION],
];

export function groundAt(x: number): number {
  const along = Math.max(0, x - FOOT) / (1000 - FOOT);
  return 478 - 190 * along - 60 * along * along;
}

/** Where the brothers stand on a logarithmic slope. Dynamite has no position, so its thrower is out of the way. */
export function layOut(moves: Pair<number>): {
  places: Pair<number>;
  signposts: { position: number; x: number }[];
} {
  const marks = SCALES.find((scale) => Math.max(...moves) <= Math.max(...scale)) ?? [];
  const top = Math.max(...marks);
  const toX = (position: number): number =>
    FIRST_POSITION + ((SUMMIT - FIRST_POSITION) * Math.log(position)) / Math.log(top);
  const signposts = marks.map((position) => ({ position, x: toX(position) }));
  const across = (x: number): number => (x > 620 ? x - 320 : Math.min(SUMMIT, x + 320));
  const [first, second] = moves.map(toX);

  if (moves[0] === DYNAMITE && moves[1] === DYNAMITE) return { places: [440, 800], signposts };
  if (moves[0] === DYNAMITE) return { places: [across(second), second], signposts };
  if (moves[1] === DYNAMITE) return { places: [first, across(first)], signposts };
  const room = moves[0] === moves[1] ? 76 : ELBOW_ROOM;
  if (Math.abs(first - second) >= room) return { places: [first, second], signposts };
  const low = Math.max(FIRST_POSITION - 20, Math.min(SUMMIT + 20 - room, (first + second - room) / 2));
  return { places: moves[0] <= moves[1] ? [low, low + room] : [low + room, low], signposts };
}
