/** Short matches, so that a test can play thousands. */
export const QUICK = { games: 21, practice: true };

/** The source of a Boulders bot. `move` is an expression, and `members` go in its class. */
export function bot(move, members = "") {
  return `import { BouldersBot } from "@arena/bot-sdk";
export default class extends BouldersBot {
  ${members}
  play(view) { return ${move}; }
}
`;
}

/** Plays 1, 2 or 4 at random. */
export const RANDOM = bot("this.random.pick([1, 2, 4])");

/** Plays `favourite` with the given chance, and otherwise at random. */
export function leaning(favourite, chance) {
  return bot(`this.random.chance(${chance}) ? ${favourite} : this.random.pick([1, 2, 4])`);
}

/** Files of bots of which each beats all the earlier ones in every game: from 10 to 20, the higher position wins. */
export function ladder(count) {
  return Object.fromEntries(Array.from({ length: count }, (_, step) => [`bots/b${step}.js`, bot(10 + step)]));
}

/** A result without what may differ between two runs of the same tournament. */
export function outcomeOf({ clocks, matches, out, ...rest }) {
  return { ...rest, total: matches.total };
}

/** Somebody else's game, in which the lower score wins. A bot's number is its score, in tenths. */
export const GOLF = `export default {
  name: "golf", rulesVersion: 1, turnName: "hole", defaultTime: { bankMs: 10000, incrementMs: 0 }, settings: {},
  maxTurns: () => 6,
  createState: () => [0, 0],
  createView: () => ({}),
  fillView() {},
  checkAction: (action) => (Number.isInteger(action) ? undefined : "expected a whole number."),
  resolve(state, first, second) { state[0] += first / 10; state[1] += second / 10; },
  score: (state, seat) => state[seat],
  winner: ([first, second]) => (first === second ? null : first < second ? 0 : 1),
  formatSettings: () => "", formatView: () => "tee", parseView() {},
  formatAction: String, parseAction: ([word]) => Number(word),
};
`;

/** The source of a bot for {@link GOLF}. `setUp` runs before the first turn. */
export function golfer(strokes, setUp = "") {
  return `export default { game: "golf", createPlayer(context) { ${setUp}; return { play: () => ${strokes} }; } };`;
}
