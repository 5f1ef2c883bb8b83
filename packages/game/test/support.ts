import { Match } from "../src";

/** The smallest game there is: each turn, the higher digit scores a point. */
export const digits = {
  name: "digits",
  rulesVersion: 1,
  defaultTime: { bankMs: 1000, incrementMs: 1 },
  settings: {
    turns: { description: "turns", default: 3, min: 1, max: 50_000 },
    loud: { description: "noise", default: false },
  },
  maxTurns: (settings) => settings.turns,
  createState: () => ({ scores: [0, 0] }),
  createView: () => ({ score: 0 }),
  fillView: (state, seat, view) => Object.assign(view, { score: state.scores[seat] }),
  checkAction: (action) =>
    Number.isInteger(action) && action >= 0 && action < 10 ? undefined : "expected a digit.",
  resolve(state, first, second) {
    if (first !== second) state.scores[first > second ? 0 : 1]++;
  },
  score: (state, seat) => state.scores[seat],
  formatSettings: (settings) => String(settings.turns),
  formatView: (view) => String(view.score),
  parseView: (fields, view) => Object.assign(view, { score: Number(fields[0]) }),
  formatAction: String,
  parseAction: (fields) => Number(fields[0]),
};

/** "ada" beats "bob" by 2 to 1. */
export function sampleReplay() {
  const match = new Match(digits);
  for (const [first, second] of [
    [5, 1],
    [2, 8],
    [9, 0],
  ])
    match.play(first, second);
  return match.toReplay(["ada", "bob"]);
}
