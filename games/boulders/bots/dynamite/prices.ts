import { FREE_GAMES, LEADS, ROWS, SHARED, STEPS_PER_POINT } from "./price-table";

const MAX_LEAD = LEADS[LEADS.length - 1];
const MAX_FREE_GAMES = FREE_GAMES[FREE_GAMES.length - 1];

/**
 * What dynamite is worth under perfect play, in points. The *leader* is the player with more sticks, and the
 * *trailer* the other. The exact solution has millions of states, but these four numbers decide each of them,
 * and they change so smoothly that a small table holds them all.
 */
export interface Prices {
  /** What the leader gives up by spending a stick. */
  leaderStick: number;
  /** What the trailer gives up by spending a stick. */
  trailerStick: number;
  /** What it will cost the leader to collect a high stake that is carried by equal positions. */
  afterDraw: number;
  /** The same, when it is carried because both blast. */
  afterClash: number;
}

/** Makes a function that gives the prices for the game about to start. It needs `leader > trailer`. */
export function createPriceList(): (gamesLeft: number, leader: number, trailer: number) => Prices {
  // Most games repeat the last look-up.
  let last = { free: 0, leader: 0, trailer: 0, prices: lookUp(1, 1, 0) };
  return (gamesLeft, leader, trailer) => {
    // The trailer can use up one game per stick by forcing draws, so only the other games count.
    const free = roundGames(gamesLeft - 1 - trailer);
    if (free !== last.free || leader !== last.leader || trailer !== last.trailer) {
      last = { free, leader, trailer, prices: lookUp(free, leader - trailer, trailer) };
    }
    return last.prices;
  };
}

/** The table's axes are the free games, the leader's extra sticks, and the sticks that both players have. */
function lookUp(freeGames: number, lead: number, shared: number): Prices {
  // Two symmetries carry the table to any length. Large stocks care only about sticks per game.
  const shrink = Math.min(1, MAX_LEAD / lead);
  let free = freeGames * shrink;
  // And each stake is three times rarer than the one below, so three times the games adds 1 to every price.
  let extra = 0;
  for (; free > MAX_FREE_GAMES; free /= 3) extra++;

  const prices = { leaderStick: extra, trailerStick: extra, afterDraw: extra, afterClash: extra };
  const atFree = locate(FREE_GAMES, free);
  const atLead = locate(LEADS, lead * shrink);
  const atShared = locate(SHARED, shared * shrink);
  // The weighted mean of the eight cells around the point.
  for (let corner = 0; corner < 8; corner++) {
    const block = Math.floor(atFree) + (corner & 1);
    const line = Math.floor(atLead) + ((corner >> 1) & 1);
    const column = Math.floor(atShared) + (corner >> 2);
    const weight =
      (1 - Math.abs(atFree - block)) * (1 - Math.abs(atLead - line)) * (1 - Math.abs(atShared - column));
    if (weight === 0) continue;
    const row = ROWS[block * LEADS.length + line];
    prices.leaderStick += weight * parsePrice(row, column * 8);
    prices.trailerStick += weight * parsePrice(row, column * 8 + 2);
    prices.afterDraw += weight * parsePrice(row, column * 8 + 4);
    prices.afterClash += weight * parsePrice(row, column * 8 + 6);
  }
  return prices;
}

/**
 * Keeps seven significant bits. That moves no price by a hundredth of a point, and keeps the prices the same
 * over runs of games, so that most games need no look-up.
 */
export function roundGames(games: number): number {
  if (games < 128) return games;
  const dropped = 25 - Math.clz32(games);
  return ((games >> dropped) + 0.5) * (1 << dropped);
}

/** Where a value lies among ascending knots, as a fractional index. Values outside count as the nearest end. */
function locate(knots: readonly number[], value: number): number {
  let index = knots.length - 1;
  if (value >= knots[index]) return index;
  if (value <= knots[0]) return 0;
  while (knots[index] > value) index--;
  const low = knots[index];
  // Prices are close to linear in the logarithm of each axis.
  return value === low
    ? index
    : index + Math.log((value + 1) / (low + 1)) / Math.log((knots[index + 1] + 1) / (low + 1));
}

function parsePrice(row: string, at: number): number {
  return (parseDigit(row.charCodeAt(at)) * 64 + parseDigit(row.charCodeAt(at + 1))) / STEPS_PER_POINT;
}

/** Base 64 from "0" upwards, with "~" standing in for the backslash. */
function parseDigit(code: number): number {
  return (code === 126 ? 92 : code) - 48;
}
