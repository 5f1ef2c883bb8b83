// The runner's clocks and limits, on a time that the tests move.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Clock } from "../src/processes/player/clock";
import { createSharedMemory, Flag } from "../src/processes/shared-memory";
import { Forgiveness } from "../src/processes/supervisor/bot-process";
import { RulesWatch } from "../src/processes/supervisor/rules-watch";
import { startTimeLimit } from "../src/system/time-limit";

const HOUR_MS = 3_600_000;
/** Above the highest id that any system gives. */
const NO_PROCESS = 2 ** 31 - 1;

let nowMs = 0;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("a clock of 100 ms and 50 more a turn", () => {
  function clockFor(forgivenMs = 0) {
    const clock = new Clock(createSharedMemory(), {
      time: { bankMs: 100, incrementMs: 50 },
      maxTurns: 20,
      inContext: [false, false],
      forgivenMs: () => forgivenMs,
      onReady() {},
    });
    const take = (turn, seat, ms) => {
      clock.before(turn, seat);
      nowMs += ms;
      return clock.after(turn, seat)?.message;
    };
    return { clock, take };
  }

  test("charges each bot for its own turns, and not for its start-up or the rules", () => {
    const { clock, take } = clockFor();
    const faults = [take(-1, 0, 9000), take(-1, 1, 1)];
    for (let turn = 0; turn < 20; turn++) {
      faults.push(take(turn, 0, turn === 5 ? 150 : 45), take(turn, 1, 20));
      nowMs += 1000;
    }
    expect(faults.filter(Boolean)).toEqual([]);
    expect(clock.stop()).toMatchObject([
      { startupMs: 9000, usedMs: 19 * 45 + 150, slowestMs: 150 },
      { startupMs: 1, usedMs: 400, slowestMs: 20 },
    ]);
  });

  test("runs out for a bot that is a little too slow on every turn", () => {
    const { take } = clockFor();
    const faults = Array.from({ length: 11 }, (_, turn) => take(turn, 0, 60));
    expect(faults).toEqual([...new Array(10), "it ran out of time: its clock allowed 0.65 s by then."]);
  });

  test.each([
    [-1, 10_000],
    [0, 150],
  ])("takes off what is forgiven, on turn %i", (turn, allowedMs) => {
    expect(clockFor(500).take(turn, 0, allowedMs + 500)).toBeUndefined();
    expect(clockFor(500).take(turn, 0, allowedMs + 501)).toBeDefined();
  });
});

test.each([-1, 0])("a machine's sleep is forgiven however long it is, on turn %i", (turn) => {
  const forgiveness = new Forgiveness(NO_PROCESS, { bankMs: 100, incrementMs: 0 });
  forgiveness.addStall(HOUR_MS);
  expect(forgiveness.forgivenMs(turn, HOUR_MS, true)).toBe(HOUR_MS);
});

test("a program's time limit does not pass while the machine sleeps", () => {
  const onTimeout = vi.fn();
  const pass = (seconds) => {
    for (let second = 0; second < seconds; second++) {
      nowMs += 1000;
      vi.advanceTimersByTime(1000);
    }
  };
  startTimeLimit(NO_PROCESS, 20_000, onTimeout);
  pass(10);
  nowMs += HOUR_MS;
  pass(9);
  expect(onTimeout).not.toHaveBeenCalled();
  pass(100);
  expect(onTimeout).toHaveBeenCalledOnce();
});

test("the rules are stuck only while no bot is called or waited for", () => {
  const { flags } = createSharedMemory();
  let ownMs = 0;
  const watch = new RulesWatch(flags, HOUR_MS, () => ownMs);
  const getsStuck = (eachTick = () => {}, ranMs = HOUR_MS) =>
    [1, 2, 3, 4].some(() => {
      eachTick();
      ownMs += ranMs;
      return watch.isStuck(HOUR_MS);
    });
  expect(getsStuck()).toBe(false);
  flags[Flag.Playing] = 1;
  expect(getsStuck(() => flags[Flag.Call]++)).toBe(false);
  flags[Flag.Waiting] = 1;
  expect(getsStuck()).toBe(false);
  flags[Flag.Waiting] = 0;
  // Waiting for a core does not count, however long it lasts, and is not held against the time that follows.
  expect(getsStuck(undefined, 0)).toBe(false);
  expect(getsStuck()).toBe(true);
});
