import { type Graph, graphOf, reach } from "./graph";
import { signTest } from "./numeric/distributions";
import { checkCount, indexResults, type Link, type Pairing } from "./results";

/** Options of {@link findCycles}. */
export interface CycleOptions {
  /**
   * The most cycles to return.
   * @defaultValue 10
   */
  readonly limit?: number;
}

/**
 * Finds cycles, of any length, in which every step is beyond doubt: the pairing is `certain`, or passes
 * an exact sign test after Holm's correction over all pairings. So the chance of naming any false cycle
 * is at most 5%. Each player that lies on a cycle contributes one shortest cycle through it.
 *
 * @returns Distinct cycles, shortest first. In each, a player beats the next and the last beats the first.
 * @throws RangeError for a repeated or unknown name, a bad count or over 1,000 players.
 * @example
 * ```ts
 * import { findCycles } from "@arena/ratings";
 *
 * const beats = (a: string, b: string) => ({ a, b, wins: 1, draws: 0, losses: 0, certain: true });
 * const pairings = [beats("rock", "scissors"), beats("scissors", "paper"), beats("paper", "rock")];
 * console.log(findCycles(["rock", "paper", "scissors"], pairings)); // [["paper", "rock", "scissors"]]
 * ```
 */
export function findCycles(
  players: readonly string[],
  pairings: readonly Pairing[],
  { limit = 10 }: CycleOptions = {},
): string[][] {
  checkCount("limit", limit);
  const { names, links } = indexResults(players, pairings);
  const beats = graphOf(
    names.length,
    decided(links).map(({ a, b, wins, losses }) => (wins > losses ? [a, b] : [b, a])),
  );
  const cycles = new Map<string, number[]>();
  for (let player = 0; player < names.length; player++) {
    const cycle = shortestCycle(beats, player);
    if (cycle) cycles.set(cycle.join(), cycle);
  }
  return [...cycles.values()]
    .sort((x, y) => x.length - y.length)
    .slice(0, limit)
    .map((cycle) => cycle.map((player) => names[player]));
}

/** A shortest cycle through a player, turned to start at its lowest index so that equal cycles look equal. */
function shortestCycle(beats: Graph, player: number): number[] | undefined {
  const previous = reach(beats, player);
  if (!previous.has(player)) return undefined;
  const cycle = [player];
  for (let at = previous.get(player); at !== undefined && at !== player; at = previous.get(at)) {
    cycle.unshift(at);
  }
  const start = cycle.indexOf(Math.min(...cycle));
  return [...cycle.slice(start), ...cycle.slice(0, start)];
}

const SIGNIFICANCE = 0.05;

/** Whole samples. Two players that each win from one seat are level, however often each had that seat. */
function signsOf({ samples }: Link): [won: number, lost: number] {
  return [Math.round(samples.won), Math.round(samples.lost)];
}

/** Many narrow wins of pairs can go with a loss on points, and then neither side is the winner. */
function hasWinner(link: Link): boolean {
  const [won, lost] = signsOf(link);
  return (won - lost) * (link.wins - link.losses) > 0;
}

/**
 * The pairings whose winner is established, in their original order: those that are `certain`, or pass an exact sign
 * test after Holm's correction over all pairings.
 */
export function decided(links: readonly Link[]): Link[] {
  const tests = links
    .filter((link) => !link.certain)
    .map((link) => ({ link, p: signTest(...signsOf(link)) }))
    .sort((x, y) => x.p - y.p);
  const firstFailure = tests.findIndex(({ p }, rank) => p * (tests.length - rank) > SIGNIFICANCE);
  const passed = new Set((firstFailure < 0 ? tests : tests.slice(0, firstFailure)).map(({ link }) => link));
  return links.filter((link) => (link.certain || passed.has(link)) && hasWinner(link));
}
