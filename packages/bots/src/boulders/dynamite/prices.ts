import { FREE_GAMES, LEADS, ROWS, SHARED, STEPS_PER_POINT } from "./price-table";

/**
 * What dynamite is worth under perfect play, in points. The *leader* is the player with more sticks, and the
 * *trailer* the other. The exact solution has millions of states, but these four numbers decide each of them,
 * and they change so smoothly that a small table holds them all.
 */
export class Prices {
  /** What the leader gives up by spending a stick. */
  leaderStick = 0;
  /** What the trailer gives up by spending a stick. */
  trailerStick = 0;
  /** What it will cost the leader to collect a high stake that is carried by equal positions. */
  afterDraw = 0;
  /** The same, when it is carried because both blast. */
  afterClash = 0;
  /** The last look-up. Most games repeat it. */
  private readonly last = { free: 0, leader: 0, trailer: 0 };

  /** Looks up the prices for the game about to start. Needs `leader > trailer`. */
  set(gamesLeft: number, leader: number, trailer: number): this {
    // The trailer can use up one game per stick by forcing draws, so only the other games count.
    let free = roundGames(gamesLeft - 1 - trailer);
    const { last } = this;
    if (free === last.free && leader === last.leader && trailer === last.trailer) return this;
    Object.assign(last, { free, leader, trailer });
    let lead = leader - trailer;
    let shared = trailer;

    // Two symmetries carry the table to any length. Large stocks care only about sticks per game.
    if (lead > MAX_LEAD) {
      free *= MAX_LEAD / lead;
      shared *= MAX_LEAD / lead;
      lead = MAX_LEAD;
    }
    // And each stake is three times rarer than the one below, so three times the games adds 1 to every price.
    let extra = 0;
    for (; free > MAX_FREE_GAMES; free /= 3) extra++;

    this.leaderStick = this.trailerStick = this.afterDraw = this.afterClash = extra;
    this.interpolate(locate(FREE_GAMES, free), locate(LEADS, lead), locate(SHARED, shared));
    return this;
  }

  /** Adds the weighted mean of the eight cells around a point. */
  private interpolate(free: number, lead: number, shared: number): void {
    for (let corner = 0; corner < 8; corner++) {
      const block = Math.floor(free) + (corner & 1);
      const line = Math.floor(lead) + ((corner >> 1) & 1);
      const column = Math.floor(shared) + (corner >> 2);
      const weight =
        (1 - Math.abs(free - block)) * (1 - Math.abs(lead - line)) * (1 - Math.abs(shared - column));
      if (weight === 0) continue;
      const row = ROWS[block * LEADS.length + line];
      this.leaderStick += weight * parsePrice(row, column * 8);
      this.trailerStick += weight * parsePrice(row, column * 8 + 2);
      this.afterDraw += weight * parsePrice(row, column * 8 + 4);
      this.afterClash += weight * parsePrice(row, column * 8 + 6);
    }
  }
}

const MAX_LEAD = LEADS[LEADS.length - 1];
const MAX_FREE_GAMES = FREE_GAMES[FREE_GAMES.length - 1];

/**
 * Keeps seven significant bits. That moves no price by a hundredth of a point, and makes the strategy constant
 * over runs of games, so that an exact best response to it can be computed for the longest official match.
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
