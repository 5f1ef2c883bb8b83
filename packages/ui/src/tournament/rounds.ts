import type { Tie } from "@arena/game/internal/results";

/** A tie that has no points and no winner until its result may be shown. */
export type OpenTie = Pick<Tie, "names" | "seeds"> & Partial<Tie>;

/** A knockout in tree order, the final last. Null stands for a tie whose bots are not both known yet. */
export type Rounds = readonly (readonly (OpenTie | null)[])[];

export function roundName(roundsLeft: number): string {
  return ["Final", "Semi-finals", "Quarter-finals"][roundsLeft - 1] ?? `Last ${2 ** roundsLeft}`;
}

/** What the matches of that round have as their stage. */
export function stageName(roundsLeft: number): string {
  return roundName(roundsLeft).toLowerCase();
}

/**
 * The rounds with each tie next to the two that feed it, whatever order they were played in. Of those two, the one
 * whose branch began with the better seed is first, so the order says nothing of who won.
 */
export function inTreeOrder(rounds: Tie[][]): Tie[][] {
  const feeders = ({ names }: Tie, round: number): Tie[] =>
    (rounds[round - 1] ?? []).filter(({ winner }) => names.includes(winner));
  const bestSeed = (tie: Tie, round: number): number =>
    Math.min(tie.seeds[0], ...feeders(tie, round).map((feeder) => bestSeed(feeder, round - 1)));
  const ordered = rounds.slice(-1);
  for (let round = rounds.length - 1; round > 0; round--) {
    const bySeed = (a: Tie, b: Tie): number => bestSeed(a, round - 1) - bestSeed(b, round - 1);
    ordered.unshift(ordered[0].flatMap((tie) => feeders(tie, round).sort(bySeed)));
  }
  return ordered;
}
