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
