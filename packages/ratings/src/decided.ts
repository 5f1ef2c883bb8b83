import { signTest } from "./numeric/distributions";
import type { Link } from "./results";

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
