import { playMatch } from "@arena/bot-sdk";
import { MAX_POSITION } from "@arena/boulders-core";
import { Random, stepReplay } from "@arena/game";
import { toonsplatRules, toSquare } from "@arena/toonsplat-core";
import { turnsToPlot } from "@arena/ui/renderer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mixOfMoves } from "../src/boulders/mix";
import { layOut } from "../src/boulders/slope";
import { History } from "../src/toonsplat/history";

function randomScript(random, { size, botlets, ticks }) {
  const order = () =>
    random.chance(0.03)
      ? `cancel ${random.int(botlets)}`
      : `move ${random.int(botlets)} ${random.int(size)} ${random.int(size)} ${random.int(3)}`;
  // Orders come on even ticks only, so on odd ticks the queues before and after the orders are the same.
  return Array.from({ length: ticks }, (_, tick) =>
    tick % 2 ? "pass" : Array.from({ length: 1 + random.int(12) }, order).join(" "),
  );
}

test("a ToonSplat history agrees with the engine's views on every tick", () => {
  const settings = fc.record({
    size: fc.integer({ min: 2, max: 7 }),
    botlets: fc.integer({ min: 1, max: 3 }),
    ticks: fc.integer({ min: 1, max: 80 }),
  });
  const agrees = (chosen, seed) => {
    const random = new Random(seed);
    const scripts = [0, 1].map(() => randomScript(random, chosen));
    const replay = playMatch(...scripts, { game: toonsplatRules, settings: chosen, seed });
    const history = new History(replay);
    const view = toonsplatRules.createView(chosen);
    const held = new Array(chosen.size ** 2).fill(0);
    stepReplay(toonsplatRules, replay, (state, tick) => {
      for (const seat of [1, 0]) {
        toonsplatRules.fillView(state, seat, view);
        if (tick % 2 === 0) continue;
        const queues = view.queues.map((_, botlet) => history.queues[seat].targets(tick, botlet, Infinity));
        expect(queues).toEqual(view.queues);
      }
      for (const [square, paint] of view.board.entries()) if (paint === -1) held[square]++;
      expect([...history.board(tick)]).toEqual([...view.board]);
      expect([...history.held(tick)[1]]).toEqual(held);
      expect([...history.squares(tick, 1)]).toEqual(view.theirs.map((point) => toSquare(point, chosen.size)));
    });
  };
  fc.assert(fc.property(settings, fc.nat(), agrees), { seed: 1, numRuns: 25 });
});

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

test("a chart of a million turns has few points, and keeps a spike of one turn", () => {
  const turns = turnsToPlot(1e6, (turn) => (turn === 777_777 ? 50 : 0));
  expect(turns).toContain(777_777);
  expect(turns.length).toBeLessThan(1500);
});
