import type { BouldersView } from "@arena/bot-sdk";
import type { Habits } from "./habits";
import { solveStages } from "./stage";

/** A match with larger stocks is planned in miniature: games and sticks scale down together, and a stick keeps its price. */
const MOST_STICKS = 50;
/** The games left are cut into this many stages, or into more when either player has hardly a stick, which is cheap. */
const STAGES = 6;
const FINE_STAGES = 20;
/** The work of the largest forecast. */
const MOST_CELLS = STAGES * (MOST_STICKS + 1) ** 2;

/** What the rest of the match is worth against a habit, for every pair of stocks, if I reply to it as well as can be. */
export function createForecast(habits: Habits) {
  /** By stage, my sticks and their sticks, at stake 1. Stage 0 is the end of the match. */
  const values = new Float64Array(MOST_CELLS + (MOST_STICKS + 1) ** 2);
  const size = { scale: 1, stages: 1, games: 1, rows: 1, columns: 1 };

  return {
    /** Plans the rest of the match afresh, and says how many cells that took. */
    update(gamesLeft: number, mySticks: number, theirSticks: number, edge: number): number {
      const [mine, theirs] = [Math.min(mySticks, gamesLeft), Math.min(theirSticks, gamesLeft)];
      size.scale = Math.max(1, Math.max(mine, theirs) / MOST_STICKS);
      size.rows = Math.min(MOST_STICKS, Math.ceil(mine / size.scale)) + 1;
      size.columns = Math.min(MOST_STICKS, Math.ceil(theirs / size.scale)) + 1;
      const stocks = size.rows * size.columns;
      size.stages = stocks > 2 * MOST_STICKS + 2 ? STAGES : FINE_STAGES;
      size.games = gamesLeft / size.scale;
      solveStages(values, size, habits, edge);
      return size.stages * stocks;
    },

    /** My expected margin from stake 1, with no more games or sticks than at the last update. */
    value(gamesLeft: number, mySticks: number, theirSticks: number): number {
      const { scale, stages, games, rows, columns } = size;
      const stage = stages * Math.sqrt(Math.min(1, gamesLeft / scale / games));
      const row = Math.min(rows - 1, mySticks / scale);
      const column = Math.min(columns - 1, theirSticks / scale);
      // The weighted mean of the eight cells around the point.
      let total = 0;
      for (let corner = 0; corner < 8; corner++) {
        const atStage = Math.floor(stage) + (corner & 1);
        const atRow = Math.floor(row) + ((corner >> 1) & 1);
        const atColumn = Math.floor(column) + (corner >> 2);
        const weight =
          (1 - Math.abs(stage - atStage)) * (1 - Math.abs(row - atRow)) * (1 - Math.abs(column - atColumn));
        if (weight > 0) total += weight * values[(atStage * rows + atRow) * columns + atColumn];
      }
      return total * scale;
    },
  };
}

/** A forecast is too old once the games left have shrunk to this part. */
const SHRUNK = 0.5;
/** It is also out of date once their rate of dynamite has moved by this factor, or a chance or my edge by this much. */
const RATE_DRIFT = 1.3;
const DRIFT = 0.1;
/** Following such changes may take this many cells a game on average, and this many forecasts in a row. */
const CELLS_A_GAME = 5;
const FORECASTS_IN_A_ROW = 3;

/** Keeps a forecast up to date, for a bounded amount of work a game. */
export function createOutlook(habits: Habits) {
  const forecast = createForecast(habits);
  /** What the forecast assumed. */
  const basis = { gamesLeft: Infinity, theyAreArmed: true, rate: 0, persistence: 0, edge: 0 };
  /** The game by which the forecasts so far are paid for. */
  let paidBy = 0;

  return {
    value: forecast.value,
    /** My edge, as the forecast assumed it. */
    edge: () => basis.edge,

    /** Forecasts afresh if need be, and says whether it did. */
    refresh({ game, games, mySticks, theirSticks }: BouldersView, edge: number): boolean {
      const gamesLeft = games - game;
      const theyAreArmed = theirSticks > 0;
      // The added term keeps a rate too low to matter from counting as a change.
      const rate = (theyAreArmed ? habits.blasts : habits.duds).perRun + 0.001;
      const persistence = habits.persistence();
      const isOld = gamesLeft < SHRUNK * basis.gamesLeft || theyAreArmed !== basis.theyAreArmed;
      const hasDrifted =
        Math.max(rate / basis.rate, basis.rate / rate) > RATE_DRIFT ||
        Math.abs(persistence - basis.persistence) > DRIFT ||
        Math.abs(edge - basis.edge) > DRIFT;
      const canPay = (paidBy - game) * CELLS_A_GAME <= (FORECASTS_IN_A_ROW - 1) * MOST_CELLS;
      if (!isOld && !(hasDrifted && canPay)) return false;
      Object.assign(basis, { gamesLeft, theyAreArmed, rate, persistence, edge });
      paidBy =
        Math.max(paidBy, game) + forecast.update(gamesLeft, mySticks, theirSticks, edge) / CELLS_A_GAME;
      return true;
    },
  };
}
