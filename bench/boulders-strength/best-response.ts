import { roundGames } from "../../games/boulders/bots/dynamite/prices";
import { createSolution } from "../../games/boulders/bots/dynamite/solution";

/** The chance that a strategy blasts, given its own stock first. */
export type Strategy = (gamesLeft: number, mySticks: number, theirSticks: number, stake: number) => number;

/** The best opponent's expected margin, for each pair of starting stocks. */
export type Margins = (opponentSticks: number, strategySticks: number) => number;

const solve = createSolution();

/** The dynamite strategy of the `equilibrium` bot. */
export const compactStrategy: Strategy = (...state) => solve(...state).mine;

/**
 * The expected margin of the best possible opponent to a strategy that mixes 1, 2 and 4 evenly, by backward
 * induction. The opponent knows the strategy and may blast, play one of 1, 2 and 4, or dodge a draw with a 3.
 * Every other position, and a dud, is no better than a 3.
 *
 * The strategy must depend on the games left only through `roundGames`, as `equilibrium` does, and from a stake of
 * `log3(games) + 4` up it must not depend on the stake.
 */
export function bestResponse(games: number, sticks: number, strategy = compactStrategy): Margins {
  const stakes = Math.ceil(Math.log(games) / Math.log(3)) + 5;
  const theirRow = stakes;
  const myRow = (sticks + 1) * theirRow;
  let now = new Float64Array((sticks + 1) * myRow);
  let next = new Float64Array(now.length);
  const chances = new Float64Array(now.length);

  for (let left = 1; left <= games; left++) {
    [now, next] = [next, now];
    for (let mine = 0; mine <= sticks; mine++) {
      for (let theirs = 0; theirs <= sticks; theirs++) {
        const row = mine * myRow + theirs * theirRow;
        const free = left - 1 - Math.min(mine, theirs) + (mine === theirs ? 1 : 0);
        if (left === 1 || roundGames(free) !== roundGames(free - 1)) {
          for (let stake = 1; stake < stakes; stake++)
            chances[row + stake] = strategy(left, theirs, mine, stake);
        }
        const settled = next[row];
        const afterTheirBlast = theirs > 0 ? next[row - theirRow] : 0;
        const afterMyBlast = mine > 0 ? next[row - myRow] : 0;
        for (let stake = 1; stake < stakes; stake++) {
          const chance = chances[row + stake];
          const position = settled + Math.max(next[row + stake] - settled, -stake) * (1 / 3);
          let best = position + chance * (afterTheirBlast - stake - position);
          if (mine > 0) {
            const clash = chance > 0 ? chance * next[row - myRow - theirRow + stake] : 0;
            best = Math.max(best, clash + (1 - chance) * (afterMyBlast + stake));
          }
          now[row + stake - 1] = best;
        }
        // So high a stake goes to whoever has more sticks, if the games last.
        let slope = left > Math.min(mine, theirs) ? Math.sign(mine - theirs) : 0;
        // A strategy that does not defend it loses it to any stick, and cannot count on winning it.
        if (chances[row + stakes - 1] < 1) slope = mine > 0 ? 1 : 0;
        now[row + stakes - 1] = now[row + stakes - 2] + slope;
      }
    }
  }
  return (opponentSticks, strategySticks) => now[opponentSticks * myRow + strategySticks * theirRow];
}
