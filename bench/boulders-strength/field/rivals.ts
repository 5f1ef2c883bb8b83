// Boulders players with one weakness each: in their positions, in their dynamite, or in both.
import { BouldersBot, type BouldersView, DYNAMITE, type Random } from "@arena/bot-sdk";
import * as dummy from "./dummies";
import { markov } from "./learners";
import { type BotClass, type Habit, last, noisy, payoff, seated } from "./throws";

const armed =
  (habit: Habit): Habit =>
  (view, past) =>
    view.mySticks > 0 && habit(view, past);

const fromStake = (stake: number) => armed((view) => view.stake >= stake);
const atRandom = (chance: number) => armed((_, past) => past.random() < chance);

/** Plays any positions, and blasts from stake 5. */
function positions(choose: (view: BouldersView, random: Random) => number): BotClass {
  return class extends BouldersBot {
    play(view: BouldersView): number {
      return view.stake >= 5 && view.mySticks > 0 ? DYNAMITE : choose(view, this.random);
    }
  };
}

const evenMix = (random: Random) => random.pick([1, 2, 4]);

/** Rivals whose positions can be predicted, a little or a lot. */
export const READABLE: Record<string, BotClass> = {
  "bias 40-30-30": seated(dummy.biased(40, 30, 30), fromStake(5)),
  "bias 37-33-30": seated(dummy.biased(37, 33, 30), fromStake(4)),
  "wandering bias": seated(dummy.wandering(0.003), atRandom(0.01)),
  "favourite moves on every 200 games": seated(
    noisy(0.8, () => (turn) => Math.floor(turn / 200) % 3),
    fromStake(4),
  ),
  "drifting copier": seated(
    dummy.drifting((_, theirs) => theirs, 0.3, 0.01),
    fromStake(3),
  ),
  "repeats 25%, not 33%": seated(dummy.repeating(0.25), fromStake(5)),
  "beats the last move 15% more": seated(noisy(0.85, dummy.beatsEarlier(1)), fromStake(5)),
  "win-stay 20% more": seated(noisy(0.8, dummy.winStay), atRandom(0.02)),
  "frequency counter, half noise": seated(noisy(0.5, dummy.beatsCommonest), fromStake(4)),
  "Markov model": seated(markov("theirs", 2), fromStake(5)),
  "fading Markov model, 30% noise": seated(noisy(0.3, markov("both", 1, 0.9)), fromStake(4)),
  "any of 1 to 5": positions((_, random) => 1 + random.int(5)),
  "any of 1, 2, 3": positions((_, random) => 1 + random.int(3)),
  "2, 7 or 8": positions((_, random) => random.pick([2, 2, 7, 8])),
  "doubles the last move 30% of the time": positions(({ theirLast }, random) =>
    theirLast > 0 && theirLast < 1000 && random.chance(0.3) ? 2 * theirLast : evenMix(random),
  ),
  "1, 2, 4, and 10% anywhere": positions((_, random) =>
    random.chance(0.1) ? 1 + random.int(2 ** 31 - 1) : evenMix(random),
  ),
};

/** Rivals that mix 1, 2 and 4 evenly, so that only their dynamite can be exploited. */
export const BLASTERS: Record<string, BotClass> = Object.fromEntries(
  Object.entries<Habit>({
    "from stake 5": fromStake(5),
    "from stake 3": fromStake(3),
    "from stake 4": fromStake(4),
    "from stake 6": fromStake(6),
    "half the time from stake 4": armed((view, past) => view.stake >= 4 && past.random() < 0.5),
    "at random": atRandom(0.01),
    "after a loss": armed((_, past) => payoff(last(past.mine), last(past.theirs)) < 0),
    never: () => false,
    "from stake 4, duds included": (view) => view.stake >= 4,
  }).map(([name, habit]) => [name, seated(dummy.even, habit)]),
);

/** How many of their sticks a player has spent, as a part of the full stock. */
const spent = ({ mySticks, games }: BouldersView) => 1 - mySticks / Math.floor(games / 100);
const isClash = ({ myLast, theirLast, game }: BouldersView) =>
  game > 0 && myLast === DYNAMITE && theirLast === DYNAMITE;

/** More of them, whose habits are not a fixed chance at each stake, as `champion` supposes. */
export const TRICKSTERS: Record<string, BotClass> = Object.fromEntries(
  Object.entries<Habit>({
    "from stake 3 for ten sticks, then from 6": (view) => view.stake >= (spent(view) < 0.2 ? 3 : 6),
    "from stake 6, then from 3 after half time": (view) => view.stake >= (view.game < view.games / 2 ? 6 : 3),
    "never, then from stake 4 after half time": (view) => view.game >= view.games / 2 && view.stake >= 4,
    "from stake 5 and 4 by turns of 500 games": (view) => view.stake >= 5 - (Math.floor(view.game / 500) % 2),
    "from stake 4, but never after a clash": (view) => view.stake >= 4 && !isClash(view),
    "from stake 4, and after a clash only with more sticks": (view) =>
      view.stake >= 4 && (!isClash(view) || view.mySticks > view.theirSticks),
    "from stake 5, or 4 once the other has spent more": (view) =>
      view.stake >= (view.mySticks > view.theirSticks ? 4 : 5),
    "from stake 4 when behind, and 6 when ahead": (view) =>
      view.stake >= (view.myPoints < view.theirPoints ? 4 : 6),
    "at stake 4 only": (view) => view.stake === 4,
  }).map(([name, habit]) => [name, seated(dummy.even, armed(habit))]),
);
