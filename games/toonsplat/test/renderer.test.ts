import { playMatch } from "@arena/bot-sdk";
import { Random, stepReplay } from "@arena/game";
import { toonsplatRules, toSquare } from "@arena/toonsplat-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "../renderer/history";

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
