import { verifyReplay } from "@arena/game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createMatch,
  distance,
  neighbours,
  Position,
  parseOrders,
  restoreMatch,
  toonsplatRules,
  toPoint,
  toSquare,
} from "../src";
import vectors from "./vectors/toonsplat.json";

const letters = (board) => Array.from(board, (paint) => ({ 1: "M", 0: ".", "-1": "T" })[paint]).join("");

test.each(vectors)("vector: $name", ({ settings, orders, expected }) => {
  const match = createMatch(settings);
  for (const seat of [0, 1]) match.open(seat, parseOrders(orders[seat][0]));
  const scoresByTick = [];
  let lastTurnLines = [];
  while (!match.result) {
    lastTurnLines = [0, 1].map((seat) => `turn ${toonsplatRules.formatView(match.view(seat))}`);
    match.play(parseOrders(orders[0][match.turn + 1]), parseOrders(orders[1][match.turn + 1]));
    scoresByTick.push(match.scores);
  }
  const { scores, winner } = match.result;
  expect({ scores, winner, scoresByTick, lastTurnLines, finalBoard: letters(match.view(0).board) }).toEqual(
    expected,
  );
});

describe("orders", () => {
  test.each([
    ["move 8 0 0 0", "botlet to be a whole number from 0 to 7, got 8"],
    ["cancel -1", "botlet to be a whole number from 0 to 7, got -1"],
    ["move 0 10 0 0", "x to be a whole number from 0 to 9, got 10"],
    ["move 0 0 10 0", "y to be a whole number from 0 to 9, got 10"],
    ["move 0 0 0 3", "mode to be a whole number from 0 to 2, got 3"],
    ["move 0 1.5 0 0", 'got "1.5"'],
    ["move 0 1", "got the end of the line"],
    ["x is 4", 'expected "pass", "move" or "cancel", got "x is 4"'],
  ])("%s is illegal", (text, cause) => {
    expect(() => createMatch().play(parseOrders(text), [])).toThrow(cause);
  });

  test("any letter case, a plus sign and 4.0 are read", () => {
    expect(parseOrders("PASS\tMove +1  4.0 0 2")).toEqual([{ type: "move", botlet: 1, x: 4, y: 0, mode: 2 }]);
  });

  test("a queue holds as many targets as the match has ticks, and further ones are still checked", () => {
    const match = createMatch({ ticks: 2 });
    expect(() => match.open(0, parseOrders("move 0 1 0 0 move 0 2 0 0 move 0 99 0 0"))).toThrow("got 99");
    match.open(0, parseOrders("move 0 1 0 0 move 0 2 0 0 move 0 3 0 0"));
    expect(match.view(0).queues[0].map(({ x }) => x)).toEqual([1, 2]);
  });
});

describe("mode 2", () => {
  function path(seed, seat, otherOrders = "pass") {
    const match = createMatch({ size: 8, botlets: 1, ticks: 5 }, seed);
    match.open(seat, parseOrders("move 0 3 2 2"));
    match.open(1 - seat, parseOrders(otherOrders));
    return Array.from({ length: 5 }, () => {
      match.play([], []);
      return match.view(seat).mine[0].x;
    }).join("");
  }

  test("takes each of the 10 shortest paths to (3, 2) equally often", () => {
    const counts = new Map();
    for (let seed = 0; seed < 3000; seed++) counts.set(path(seed, 0), (counts.get(path(seed, 0)) ?? 0) + 1);
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 300) ** 2 / 300, 0);
    expect(counts.size).toBe(10);
    expect(chiSquare).toBeLessThan(27.88); // the 99.9th percentile with 9 degrees of freedom
  });

  test("each seat has a stream of its own", () => {
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
    expect(seeds.map((seed) => path(seed, 1, "move 0 7 7 2"))).toEqual(seeds.map((seed) => path(seed, 1)));
    expect(seeds.map((seed) => path(seed, 0))).not.toEqual(seeds.map((seed) => path(seed, 1)));
  });
});

describe("any match", () => {
  const settings = { size: 4, botlets: 3, ticks: 12 };
  const ticksWith = (modes) => {
    const move = fc.record({
      type: fc.constant("move"),
      botlet: fc.nat(2),
      x: fc.nat(3),
      y: fc.nat(3),
      mode: fc.nat(modes - 1),
    });
    const orders = fc.array(
      fc.oneof(move, move, fc.record({ type: fc.constant("cancel"), botlet: fc.nat(2) })),
      { maxLength: 4 },
    );
    return fc.array(fc.tuple(orders, orders), { minLength: 12, maxLength: 12 });
  };
  const played = (ticks, match = createMatch(settings, 5)) => {
    for (const [first, second] of ticks) match.play(first, second);
    return match;
  };
  const holds = (modes, check) => fc.assert(fc.property(ticksWith(modes), check), { seed: 1 });

  test("swapping seats gives each bot the same view and score", () => {
    holds(2, (ticks) => {
      const [straight, swapped] = [played(ticks), played(ticks.map((pair) => pair.toReversed()))];
      expect(toonsplatRules.formatView(swapped.view(1))).toBe(toonsplatRules.formatView(straight.view(0)));
    });
  });

  test("each tick adds to a score exactly the squares in that colour", () => {
    holds(3, (ticks) => {
      const match = createMatch(settings);
      for (const [first, second] of ticks) {
        const before = match.scores;
        match.play(first, second);
        const board = letters(match.view(0).board);
        expect(match.scores).toEqual(
          ["M", "T"].map((letter, seat) => before[seat] + board.split(letter).length - 1),
        );
      }
    });
  });

  test("it survives being saved half way, and its replay verifies", () => {
    holds(3, (ticks) => {
      const resumed = played(ticks.slice(6), restoreMatch(JSON.stringify(played(ticks.slice(0, 6)))));
      expect(resumed.toReplay()).toEqual(played(ticks).toReplay());
      expect(verifyReplay(toonsplatRules, resumed.toReplay())).toEqual([]);
    });
  });
});

describe("the forward model", () => {
  test("steps across first, paints by majority, and leaves a tie unpainted", () => {
    const position = new Position({ size: 3, botlets: 2, ticks: 9 });
    position.step([4, 4], [4, 2]);
    expect(letters(position.board)).toBe(".M...T.T.");
    position.step([4, 2], [4, 2]);
    expect(letters(position.board)).toBe(".M...T.T.");
    position.step([4, 1], [5, 1]).step([4, 1], [4, 4]);
    expect([letters(position.board), position.myScore, position.theirScore, position.tick]).toEqual([
      ".M..TT.T.",
      4,
      9,
      4,
    ]);
  });

  const view = createMatch({ size: 3, botlets: 2 }).view(0);
  test.each([
    ["points as targets", (now) => now.step(view.mine, view.theirs), "Convert a point with toSquare"],
    ["too few targets", (now) => now.step([4, 4], [4]), "their botlet 1, got undefined"],
    [
      "a target off the board",
      (now) => now.step([4, 9], [4, 4]),
      "from 0 to 8 as the target of my botlet 1, got 9",
    ],
    ["a negative target", (now) => now.step([4, 4], [-1, 4]), "got -1"],
    ["a fraction", (now) => now.step([4, 1.5], [4, 4]), "got 1.5"],
    ["numbers in place of lists", (now) => now.step(4, 4), "got undefined"],
    ["loading a position", (now) => now.load(now.clone()), "use copyFrom"],
    ["copying a view", (now) => now.copyFrom(view), "use load"],
    ["loading another size", (now) => now.load(createMatch().view(0)), "the other has size 10"],
    ["copying a smaller team", (now) => now.copyFrom(new Position({ ...view, botlets: 1 })), "size 3 and 1"],
    ["a number as the settings", () => Reflect.construct(Position, [10]), "is made from a view"],
  ])("refuses %s, and stays as it was", (_, misuse, cause) => {
    const now = new Position(view);
    expect(() => misuse(now)).toThrow(cause);
    expect(letters(now.step([1, 3], [8, 8]).board)).toBe(".M.M....T");
  });

  test("loads either seat's view, and a copy is independent", () => {
    const match = createMatch({ size: 3, botlets: 1 });
    match.play(parseOrders("move 0 1 0 0"), parseOrders("move 0 0 1 0"));
    const now = new Position(match.view(1)).load(match.view(1));
    const next = now.clone().step([6], now.theirs);
    expect([letters(now.board), now.myPainted, now.tick]).toEqual(["...M...T.", 1, 1]);
    expect([letters(next.board), next.myScore, next.theirScore]).toEqual(["...M..MT.", 3, 2]);
    expect(letters(next.copyFrom(now).board)).toBe("...M...T.");
  });
});

test("the helpers measure and walk the board", () => {
  expect(distance({ x: 1, y: 7 }, { x: 4, y: 3 })).toBe(7);
  expect(neighbours({ x: 0, y: 9 }, 10)).toEqual([
    { x: 1, y: 9 },
    { x: 0, y: 8 },
  ]);
  expect([toSquare({ x: 3, y: 2 }, 10), toPoint(23, 10)]).toEqual([23, { x: 3, y: 2 }]);
  expect(createMatch().view(0).paintAt(-1, 1)).toBe(0);
});
