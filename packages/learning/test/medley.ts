// A game with every kind of shape, awkward names, an order of turns that its settings choose, and faults on demand.
import { defineGame, z } from "@arena/game/define";

const ORDERS = {
  mixed: [[1], [1], [0], [0], [0, 1], [1], [0], [1]],
  solo: [[1], [1]],
  none: [],
};
const Move = z.discriminatedUnion("moveType", [
  z.object({ moveType: z.literal("pass") }),
  z.object({
    moveType: z.literal("take"),
    from: z.int().min(2).max(3),
    coinFlips: z.array(z.boolean()).max(1),
  }),
]);
type Move = z.infer<typeof Move>;

export default defineGame({
  name: "medley",
  rulesVersion: 1,
  settings: {
    order: { description: "who moves when", default: "mixed", choices: ["mixed", "solo", "none"] },
    fault: {
      description: "what the fourth turn does",
      default: "no",
      choices: ["no", "throw", "misfit", "score", "loop"],
    },
    free: { description: "whether a seat may take from heap 3", default: false },
  },
  view: z.object({
    lastMove: Move.nullable(),
    class: z.array(z.array(z.int().min(2).max(3)).max(2)).length(2),
    word: z.string().max(2),
    share: z.number().min(-1).max(1),
    free: z.boolean(),
  }),
  action: Move,

  start: (settings) => ({ ...settings, turn: 0, last: null as Move | null, taken: [[], []] as number[][] }),
  toMove: ({ order, turn }) => ORDERS[order][turn] ?? [],
  see: ({ last, taken, turn, fault, free }, seat) => ({
    lastMove: last,
    class: [taken[seat].slice(-2), taken[1 - seat].slice(-2)],
    word: ["", "a", "é😀"][turn % 3],
    share: fault === "misfit" && turn === 4 ? 2 : -turn / 10,
    free,
  }),
  legalActions: ({ free }): Move[] => [
    { moveType: "pass" },
    { coinFlips: [], from: 2, moveType: "take" },
    { moveType: "take", from: free ? 3 : 2, coinFlips: [true] },
  ],
  play(state, actions) {
    if (state.fault !== "no") console.log("What the rules print must not get between Python and its helper.");
    if (state.turn === 3 && state.fault === "throw") throw new Error("a slip in the rules");
    while (state.turn === 3 && state.fault === "loop");
    for (const [seat, move] of actions.entries()) {
      state.last = move ?? state.last;
      if (move?.moveType === "take") state.taken[seat].push(move.from);
    }
    state.turn++;
  },
  score: ({ taken, turn, fault }, seat) =>
    fault === "score" && turn === 4 ? Number.NaN : taken[seat].length / 2,
});

export const houseBots = { taker: () => ({ moveType: "take", from: 2, coinFlips: [] }) };
