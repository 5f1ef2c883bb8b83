import { MAX_POSITION } from "@arena/boulders-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mixOfMoves } from "../renderer/panel";
import { layOut } from "../renderer/slope";

test("the higher brother always stands clearly higher, and both are in the scene", () => {
  const position = fc.oneof(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 1, max: MAX_POSITION }));
  const fits = (first, second) => {
    const { places } = layOut([first, second]);
    for (const x of places) expect(x > 250 && x < 920).toBe(true);
    expect(Math.abs(places[0] - places[1])).toBeGreaterThan(70);
    if (first * second > 0 && first !== second) expect(places[0] < places[1]).toBe(first < second);
  };
  fc.assert(fc.property(position, position, fits), { seed: 1, numRuns: 500 });
});

test("the mix of moves shows a change of strategy", () => {
  const bands = mixOfMoves(
    Int32Array.from({ length: 400 }, (_, game) => (game < 200 ? 7 : (game % 2) * 9)),
    400,
  );
  expect(bands.map(({ label, shares }) => [label, shares[0], shares.at(-1)])).toEqual([
    ["7", 1, 0],
    ["9", 0, 0.5],
    ["dynamite", 0, 0.5],
  ]);
});
