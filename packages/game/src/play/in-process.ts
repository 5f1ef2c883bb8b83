// Bots that share their globals with the rules, as in a unit test or a browser.
import type { BotContext } from "../bot";
import type { Game, Pair } from "../game";
import { seededMathRandom } from "../seeds";
import { type Briefing, createBotContext } from "./briefing";
import { LogBook } from "./log-book";
import type { Conditions, MatchHistory } from "./rules";
import { type BotClock, UnenforcedClock } from "./time-left";
import { type Host, playTurns } from "./turns";

/** The log, clock and context of a bot that cannot lose on time. */
export function untimedSeat(briefing: Briefing): {
  book: LogBook;
  clock: UnenforcedClock;
  context: BotContext;
} {
  const book = new LogBook();
  const clock = new UnenforcedClock(briefing);
  const write = (text: string): void => book.write(clock.turn, text);
  return {
    book,
    clock,
    context: createBotContext(briefing, { write, timeLeftMs: () => clock.timeLeftMs() }),
  };
}

/** Plays a match, in which each bot has a clock and a `Math.random` of its own. */
export function playInProcess(
  game: Game,
  conditions: Conditions,
  hosts: Pair<Host>,
  clocks: Pair<BotClock>,
): MatchHistory {
  const mathRandoms = conditions.seeds.bots.map(seededMathRandom);
  const systemRandom = Math.random;
  let acting = 0;
  Math.random = () => mathRandoms[acting]();
  try {
    return playTurns(game, conditions, hosts, {
      before(turn, seat) {
        acting = seat;
        clocks[seat].before(turn);
      },
      after: (_turn, seat) => clocks[seat].after(),
    });
  } finally {
    Math.random = systemRandom;
  }
}
