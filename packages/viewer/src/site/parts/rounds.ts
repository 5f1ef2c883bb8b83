import type { SiteTie } from "../../data/tournament";

/** A tie that has no points and no winner until its result may be shown. */
export type OpenTie = Pick<SiteTie, "names" | "seeds"> & Partial<SiteTie>;

/** A knockout in tree order, the final last. Null stands for a tie whose bots are not both known yet. */
export type Rounds = readonly (readonly (OpenTie | null)[])[];

export function roundName(roundsLeft: number): string {
  return ["Final", "Semi-finals", "Quarter-finals"][roundsLeft - 1] ?? `Last ${2 ** roundsLeft}`;
}

/** What the matches of that round have as their stage. */
export function stageName(roundsLeft: number): string {
  return roundName(roundsLeft).toLowerCase();
}

/** The rounds with each tie next to the two that feed it, whatever order they were played in. */
export function inTreeOrder(rounds: SiteTie[][]): SiteTie[][] {
  const ordered = rounds.slice(-1);
  for (const ties of rounds.slice(0, -1).reverse()) {
    const next = ordered[0].flatMap(({ names }) => names);
    ordered.unshift(ties.toSorted((a, b) => next.indexOf(a.winner) - next.indexOf(b.winner)));
  }
  return ordered;
}
