import type { BouldersView } from "@arena/bot-sdk";
import { createForecast, MOST_CELLS } from "./forecast";
import type { Habits } from "./habits";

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
