import { createMatch } from "@arena/boulders-core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GOLF } from "../../runner/test/tournament-bots";
import {
  BotSeat,
  BouldersBot,
  GameBot,
  param,
  playMatch,
  solveBoulders,
  timeLeftMs,
  wholeParam,
} from "../src";

const settings = { games: 4, practice: true };

describe("the time left, where no clock is enforced", () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
  afterEach(() => void vi.useRealTimers());

  /** It logs its time left on each turn, and then thinks for the next of these times. */
  const thinker = (...thinkingMs) =>
    class extends BouldersBot {
      play({ game }) {
        this.log(timeLeftMs(this));
        vi.advanceTimersByTime(thinkingMs[game] ?? 0);
        return 1;
      }
    };
  const told = ({ log }) => log.map(({ text }) => Number(text));

  test("is the game's clock less 50 ms, charges each bot its own thinking, and writes off a debt", () => {
    const { players } = playMatch(thinker(1000, 60_000), thinker(), { settings });
    expect(players.map(told)).toEqual([
      [9952, 8954, 2, 4],
      [9952, 9954, 9956, 9958],
    ]);
  });

  test("follows a clock that is given, and with no increment keeps 1 ms for each later turn", () => {
    const options = { settings, time: { bankMs: 1000, incrementMs: 0 } };
    expect(told(playMatch(thinker(100), [1], options).players[0])).toEqual([947, 848, 849, 850]);
  });

  test("is the same in a BotSeat", () => {
    const match = createMatch(settings);
    const seat = new BotSeat(thinker(1000, 60_000), match, 0);
    while (!match.result) seat.playAgainst(1);
    expect(told(seat)).toEqual([9952, 8954, 2, 4]);
  });

  test("reaches a GameBot, whose start-up has an allowance of its own", () => {
    class Golfer extends GameBot<unknown, number> {
      static game = "golf";
      init() {
        vi.advanceTimersByTime(timeLeftMs(this) - 1);
        this.log(timeLeftMs(this));
      }
      play = () => timeLeftMs(this);
    }
    const game = new Function(GOLF.replace("export default", "return"))();
    expect(playMatch(Golfer, [1], { game }).players[0]).toMatchObject({
      log: [{ text: "1" }],
      actions: { 0: 9945 },
    });
  });

  test("counts down from a second outside a match", () => {
    const bot = new (thinker())();
    expect(timeLeftMs(bot)).toBe(1000);
    vi.advanceTimersByTime(1500);
    expect(timeLeftMs(bot)).toBe(0);
  });
});

test("a plain object declares parameters, and a whole one refuses a fraction", () => {
  const plain = {
    game: "boulders",
    createPlayer(context) {
      const move = wholeParam(context, "base", 3, 1, 9) + 10 * param(context, "tenths", 0.1, 0, 1);
      return { play: () => move };
    },
  };
  const played = (params) => playMatch(plain, [1], { settings, params: [params, {}] }).players[0];
  expect([played({}).actions[0], played({ base: 5, tenths: 0.2 }).actions[0]]).toEqual([4, 7]);
  expect(played({ base: 1.5 }).fault.message).toContain("the parameter base is a whole number, got 1.5");
});

test("a call that leaves out the bot says so", () => {
  expect(() => Reflect.apply(timeLeftMs, null, [])).toThrow("timeLeftMs takes the bot first");
  expect(() => Reflect.apply(wholeParam, null, ["depth", 3, 1, 9])).toThrow('It got "depth"');
});

test("a bot inherits none of these names, so its own members cannot clash with them", () => {
  const bot = new (class extends BouldersBot {
    play = () => 1;
  })();
  expect(["timeLeftMs", "wholeParam", "solveBoulders"].filter((name) => name in bot)).toEqual([]);
});

test("the SDK solves Boulders: the only stick wins the last game", () => {
  expect(solveBoulders(1, { sticks: 1 }).value(1, 0, 3)).toBe(3);
});
