import {
  Mode,
  type Order,
  type Point,
  type ToonSplatSettings,
  type ToonSplatView,
  toSquare,
} from "@arena/toonsplat-core";
import type { State } from "@arena/toonsplat-core/internal";
import type { Encoding, Observations } from "../../encoding";
import { PlayAgainstBot, SelfPlay } from "./quick-play";
import { CHOICES, gridOf } from "./steps";

function writePoints(points: readonly Point[], out: Observations, at: number): number {
  for (const { x, y } of points) {
    out[at++] = x;
    out[at++] = y;
  }
  return at;
}

export default function encoding(settings: ToonSplatSettings): Encoding<ToonSplatView, readonly Order[]> {
  const { size, botlets, ticks } = settings;
  const grid = gridOf(size);
  return {
    fields: [
      { name: "board", shape: [size, size], low: -1, high: 1 },
      { name: "mine", shape: [botlets, 2], low: 0, high: size - 1 },
      { name: "theirs", shape: [botlets, 2], low: 0, high: size - 1 },
      { name: "tick", shape: [], low: 0, high: ticks },
      { name: "scores", shape: [2], low: 0, high: size * size * ticks },
    ],
    isWhole: true,
    action: { shape: [botlets], choices: CHOICES },

    observe(view, out, at) {
      out.set(view.board, at);
      at = writePoints(view.mine, out, at + size * size);
      at = writePoints(view.theirs, out, at);
      out[at++] = view.tick;
      out[at++] = view.myScore;
      out[at] = view.theirScore;
    },

    // A neighbouring square is reached at once, so every queue is empty again by the next tick.
    act(view, choices, at) {
      const orders: Order[] = [];
      for (let botlet = 0; botlet < botlets; botlet++) {
        const square = toSquare(view.mine[botlet], size);
        const target = grid.steps[square * CHOICES + choices[at + botlet]];
        const y = grid.rows[target];
        if (target !== square)
          orders.push({ type: "move", botlet, x: target - y * size, y, mode: Mode.HorizontalFirst });
      }
      return orders;
    },

    startSelfPlay: () => new SelfPlay(settings, grid),
    startAgainstBot: (state) => new PlayAgainstBot(state as State, grid),
  };
}
