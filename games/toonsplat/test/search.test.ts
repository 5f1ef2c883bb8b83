import { Random } from "@arena/bot-sdk";
import { describe, expect, test } from "vitest";
import { FastLayers } from "../bots/champion/fast-layers";
import { equalMargin, Outlook } from "../bots/champion/outlook";
import { Search } from "../bots/champion/search";
import { TRAINED as VALUE } from "../bots/champion/trained-value";
import { runLayers } from "../bots/network/layer";
import { MoveRatings } from "../bots/network/ratings";
import { Scene } from "../bots/network/scene";
import { TRAINED as POLICY } from "../bots/network/trained-policy";
import { parsePolicy, parseValue } from "../bots/network/weights";

const policy = parsePolicy(POLICY);
const value = parseValue(VALUE);

test("the layers in WebAssembly agree with the plain ones, on one board size after another", () => {
  const random = new Random(1);
  const fast = new FastLayers(policy.board);
  for (const size of [24, 2, 7]) {
    const plain = new Float64Array(size * size * 32).map(() => Math.max(0, random.next() - 0.5));
    const channels = plain.slice();
    runLayers(policy.board, plain, size);
    fast.run(channels, size);
    expect(Math.max(...plain)).toBeGreaterThan(1);
    expect(Math.max(...plain.map((exact, index) => Math.abs(exact - channels[index])))).toBeLessThan(0.02);
  }
});

test.each([
  [[0, 0], 0],
  [[-100, 100], 0],
  [[-1e6, -1e6], -1e6],
  // Odds of 1 to 3 and 1 to 1 are chances of 2/8 and 4/8. Their mean is 3/8, which is odds of 3 to 5.
  [[10 * Math.log(1 / 3), 0], 10 * Math.log(3 / 5)],
  [[10 * Math.log(3), 0], 10 * Math.log(5 / 3)],
])("a draw from the margins %j is as good as %d", (margins, expected) => {
  expect(equalMargin(margins, 10)).toBeCloseTo(expected, 6);
});

describe("on the last tick", () => {
  //  0 1 2     . M M     My two botlets are on 1 and 2, and both of theirs on 3. They will either both stay, or both
  //  3 4 5     T T M     step to 4. If my first botlet steps to 0, I gain 1 for certain. If it steps to 4, I gain 2
  //  6 7 8     T M T     when they stay, and nothing when they outnumber me there. Both steps gain 1 on average.
  const [SAFE, GAMBLE] = [0, 4];
  const [STAY, STEP] = [Int16Array.of(3, 3), Int16Array.of(4, 4)];

  function stepWhenAheadBy(points, firstStep, { replies = [STAY, STEP], forecasts = 24 } = {}) {
    const at = (...squares) => squares.map((square) => ({ x: square % 3, y: Math.floor(square / 3) }));
    const view = {
      ...{ size: 3, botlets: 2, ticks: 50, tick: 49, myScore: 100 + points, theirScore: 100 },
      ...{ board: [0, 1, 1, -1, -1, 1, -1, 1, -1], mine: at(1, 2), theirs: at(3, 3) },
    };
    const scene = new Scene(view);
    scene.observe(view);
    const outlook = new Outlook(new FastLayers(value.board, [value.critic]), 3);
    const search = new Search(scene, new MoveRatings(policy, scene, 0), outlook);
    return search.improve(Int16Array.of(firstStep, 2), replies, forecasts)[0];
  }

  test.each([1, SAFE])("the search gambles when behind and not when ahead, from the step to %i", (first) => {
    expect(stepWhenAheadBy(-2, first)).toBe(GAMBLE);
    expect(stepWhenAheadBy(0, first)).toBe(SAFE);
  });

  test("the search gives up a gamble when ahead, unless the safe step starts badly and is dropped early", () => {
    expect(stepWhenAheadBy(0, GAMBLE, { replies: [STEP, STAY] })).toBe(SAFE);
    expect(stepWhenAheadBy(0, GAMBLE, { replies: [STAY, STEP] })).toBe(GAMBLE);
  });

  test("the search keeps its plan when it has too few forecasts to compare two", () => {
    expect(stepWhenAheadBy(0, 1, { forecasts: 3 })).toBe(1);
  });
});
