import { type BouldersSettings, type BouldersView, MAX_POSITION, startingSticks } from "@arena/boulders-core";
import type { Encoding, Observations } from "../../encoding";

/** Dynamite and the positions 1 to 4. Position 1 beats all that a higher one would. */
const MOVES = 5;
const RECENT_GAMES = 16;

function writeRecent(history: readonly number[], out: Observations, at: number): void {
  for (let age = 0; age < RECENT_GAMES; age++)
    out[at + age] = age < history.length ? history[history.length - 1 - age] : -1;
}

export default function encoding({ games }: BouldersSettings): Encoding<BouldersView, number> {
  return {
    fields: [
      { name: "game", shape: [], low: 0, high: games },
      { name: "stake", shape: [], low: 1, high: games + 1 },
      // Never 0, since Gymnasium warns of a number that cannot vary.
      { name: "sticks", shape: [2], low: 0, high: Math.max(1, startingSticks(games)) },
      { name: "points", shape: [2], low: 0, high: games },
      { name: "recent", shape: [2, RECENT_GAMES], low: -1, high: MAX_POSITION },
    ],
    action: { shape: [], choices: MOVES },

    observe(view, out, at) {
      out[at++] = view.game;
      out[at++] = view.stake;
      out[at++] = view.mySticks;
      out[at++] = view.theirSticks;
      out[at++] = view.myPoints;
      out[at++] = view.theirPoints;
      writeRecent(view.myHistory, out, at);
      writeRecent(view.theirHistory, out, at + RECENT_GAMES);
    },

    act: (_view, choices, at) => choices[at],
  };
}
