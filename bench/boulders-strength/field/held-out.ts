// Rivals that mix 1, 2 and 4 evenly, and whose use of dynamite no tuning of `champion` has seen.
import { BouldersBot, type BouldersView, DYNAMITE, type Random } from "@arena/bot-sdk";
import { createSolution } from "../../../games/boulders/bots/dynamite/solution";
import type { BotClass } from "./throws";

/** Starts a match, and returns the function that is asked in every game whether to blast. */
type Plan = (random: Random) => (view: BouldersView) => boolean;

function evenMix(plan: Plan): BotClass {
  return class extends BouldersBot {
    private readonly blasts = plan(this.random);

    play(view: BouldersView): number {
      return this.blasts(view) && view.mySticks > 0 ? DYNAMITE : this.random.pick([1, 2, 4]);
    }
  };
}

const fullStock = (view: BouldersView) => Math.floor(view.games / 100);

/** Plays the solution, as if the stake were `extra` higher. */
const solution =
  (extra: number): Plan =>
  (random) => {
    const solve = createSolution();
    return ({ game, games, mySticks, theirSticks, stake }) =>
      random.chance(solve(games - game, mySticks, theirSticks, stake + extra).mine);
  };

/** Shows a habit for as long as `lasts` holds, and then plays the solution. */
const baiting =
  (stake: number, lasts: (view: BouldersView) => boolean): Plan =>
  (random) => {
    const perfect = solution(0)(random);
    return (view) => (lasts(view) ? view.stake >= stake : perfect(view));
  };

/** Blasts from the stake that the other last took with a stick, less `under`, but not below 3. */
const following =
  (under: number): Plan =>
  () => {
    let [from, lastStake] = [6, 1];
    return ({ stake, myLast, theirLast }) => {
      if (theirLast === DYNAMITE && myLast !== DYNAMITE) from = Math.max(3, Math.min(7, lastStake - under));
      lastStake = stake;
      return stake >= from;
    };
  };

const redrawing: Plan = (random) => {
  let from = 0;
  return ({ game, stake }) => {
    if (game % 300 === 0) from = 3 + random.int(5);
    return stake >= from;
  };
};

const givingWayAtFirst: Plan = () => {
  let clashes = 0;
  return ({ stake, myLast, theirLast }) =>
    myLast === DYNAMITE && theirLast === DYNAMITE ? ++clashes > 3 : stake >= 5;
};

/** Rivals that change their habit, lay a bait or watch the other player. */
export const HELD_OUT_BLASTERS: Record<string, BotClass> = Object.fromEntries(
  Object.entries<Plan>({
    "from stake 6, then from 4 after a third": () => (view) =>
      view.stake >= (view.game < view.games / 3 ? 6 : 4),
    "from stake 7, and one lower after each fifth": () => (view) =>
      view.stake >= 7 - Math.floor((5 * view.game) / view.games),
    "from a new stake, 3 to 7, every 300 games": redrawing,
    "from stake 3 for five sticks, then by the solution": baiting(
      3,
      (view) => view.mySticks > fullStock(view) - 5,
    ),
    "never, then by the solution after half time": baiting(Infinity, (view) => view.game < view.games / 2),
    "never, then from stake 5 once the other has spent ten": () => (view) =>
      view.theirSticks <= fullStock(view) - 10 && view.stake >= 5,
    "from stake 6, or 4 with five sticks more": () => (view) =>
      view.stake >= (view.mySticks >= view.theirSticks + 5 ? 4 : 6),
    "from the stake that the other last took": following(0),
    "from one below the stake that the other last took": following(1),
    "from stake 5, giving way in its first three clashes": givingWayAtFirst,
    "from stake 5, or 4 when slow to spend": () => (view) =>
      view.stake >= (view.mySticks / fullStock(view) > 1 - view.game / view.games ? 4 : 5),
    "by the solution, one stake early": solution(1),
    "more often the higher the stake": (random) => (view) => random.chance((view.stake - 3) / 4),
  }).map(([name, plan]) => [name, evenMix(plan)]),
);
