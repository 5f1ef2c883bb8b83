import type { Habits } from "./habits";
import { bestPayoff, createTerms } from "./payoffs";

/** The search for a value tries this many points above its guess, and ends at a step this small, or after this many. */
const PROBE = 0.01;
const SMALL_STEP = 0.1;
const MOST_STEPS = 8;

/** The shape of a table of values: a block for each stage, a row for each stock of mine, and a column for each of theirs. */
export interface Shape {
  stages: number;
  /** Stage `n` starts with `games * (n / stages) ** 2` games left: values change fastest near the end. */
  games: number;
  rows: number;
  columns: number;
}

/**
 * Fills in my expected margin from stake 1 against a habit, stage by stage back from the end of the match.
 *
 * It is backward induction, but one step a game would take a second. So it steps by whole stages, and finds the value at
 * which a stage's games earn just the difference from the value a stage later. That is the implicit Euler method.
 */
export function solveStages(values: Float64Array, shape: Shape, habits: Habits, edge: number): void {
  const { stages, rows, columns } = shape;
  const work = createWork(values, shape, habits);
  work.terms.edge = edge;
  values.fill(0, 0, rows * columns);
  for (let stage = 1; stage <= stages; stage++) {
    startStage(work, shape, stage);
    for (let mine = 0; mine < rows; mine++) {
      work.terms.iAmArmed = mine > 0;
      for (let theirs = 0; theirs < columns; theirs++) {
        work.terms.theyAreArmed = theirs > 0;
        const cell = (stage * rows + mine) * columns + theirs;
        // A clash takes a stick from each, and so stays on its diagonal of the table.
        const diagonal = (mine - theirs + columns) * work.payoffs.length;
        settle(work, cell, diagonal);
        extendClashes(work, cell, diagonal);
      }
    }
  }
}

type Work = ReturnType<typeof createWork>;

function createWork(values: Float64Array, { games, rows, columns }: Shape, habits: Habits) {
  // No stick is worth much more than the highest stake to be expected.
  const top = Math.max(3, Math.ceil(Math.log(games) / Math.log(3)) + 2);
  const payoffs = new Float64Array(top + 2);
  return {
    values,
    columns,
    block: rows * columns,
    /** A game is worth `(value - bases[cell % block]) * perGame`. */
    bases: new Float64Array(rows * columns),
    perGame: 0,
    top,
    terms: createTerms(),
    blasts: payoffs.map((_, stake) => habits.blasts.at(stake)),
    duds: payoffs.map((_, stake) => habits.duds.at(stake)),
    persistence: habits.persistence(),
    /** The payoffs of the cell in hand, by stake. */
    payoffs,
    /** The values straight after a clash, by stake, of the last cell solved on each diagonal. */
    clashes: new Float64Array((rows + columns) * payoffs.length),
  };
}

/** Sets how the worth of a game is read from the later stages: by a line through one, or a parabola through two. */
function startStage(work: Work, { stages, games }: Shape, stage: number): void {
  const { values, block, bases } = work;
  // Values jump in the first stage, which would bend a parabola.
  const bend = stage > 2 ? 1 / 3 : 0;
  for (let at = 0, later = (stage - 1) * block; at < block; at++, later++)
    bases[at] = values[later] + (bend && bend * (values[later] - values[later - block]));
  work.perGame = stages ** 2 / games / (2 * stage * (1 - bend));
}

/** Finds a cell's value by the secant method. The error falls in straight pieces, so one step is usually enough. */
function settle(work: Work, cell: number, diagonal: number): void {
  const { values, columns, block, payoffs } = work;
  const { iAmArmed, theyAreArmed } = work.terms;
  // The guess is that my last stick is worth what it is in a neighbouring cell.
  const beside = cell - (theyAreArmed ? 1 : block);
  values[cell] = values[beside] + (iAmArmed ? values[cell - columns] - values[beside - columns] : 0);
  fillPayoffs(work, cell, diagonal);
  let step = PROBE;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const error = payoffs[1];
    values[cell] += step;
    fillPayoffs(work, cell, diagonal);
    step *= payoffs[1] / (error - payoffs[1]);
    if (Math.abs(step) < SMALL_STEP) break;
  }
  values[cell] += step;
}

/** Works down a run of draws, taking the cell's value as given. If that is right, the payoff at stake 1 is 0. */
function fillPayoffs(work: Work, cell: number, diagonal: number): void {
  const { values, terms, payoffs, clashes } = work;
  const value = values[cell];
  terms.myPrice = terms.iAmArmed ? value - values[cell - work.columns] : 0;
  terms.theirPrice = terms.theyAreArmed ? values[cell - 1] - value : 0;
  const gamePrice = (value - work.bases[cell % work.block]) * work.perGame;
  const chances = terms.theyAreArmed ? work.blasts : work.duds;
  for (let stake = work.top; stake > 0; stake--) {
    const clash = clashes[diagonal + stake + 1] - value;
    payoffs[stake] = bestPayoff(terms, stake, chances[stake], payoffs[stake + 1], clash) - gamePrice;
  }
}

/** Makes the diagonal's values after a clash those of this cell. */
function extendClashes(work: Work, cell: number, diagonal: number): void {
  const { values, terms, payoffs, clashes, top } = work;
  const value = values[cell];
  const gamePrice = (value - work.bases[cell % work.block]) * work.perGame;
  for (let stake = 2; stake <= top; stake++) {
    const chance = terms.theyAreArmed ? work.persistence : work.duds[stake];
    const clash = clashes[diagonal + stake + 1] - value;
    clashes[diagonal + stake] =
      value + bestPayoff(terms, stake, chance, payoffs[stake + 1], clash) - gamePrice;
  }
  // From here up the choice no longer changes, so each further point at stake adds the same.
  const last = diagonal + top;
  const slope = Math.max(-1 - terms.edge, Math.min(1 - terms.edge, clashes[last] - clashes[last - 1]));
  clashes[last + 1] = clashes[last] + slope;
}
