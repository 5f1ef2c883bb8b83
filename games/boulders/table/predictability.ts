import { beats, DYNAMITE } from "@arena/boulders-core";

/** With fewer guesses than this, nothing can be said. */
export const FEWEST_GUESSES = 20;
/** Good play mixes three positions evenly, so no guesser can do better against it than this. */
const CHANCE = 1 / 3;
/** In standard deviations above chance. A habit must stand out more, since it is the best of dozens. */
const BEYOND_LUCK = 2;
const CLEAR_HABIT = 3.3;

/** The games before the one to be guessed, the latest first. Each is the person's move, and then the opponent's. */
type Past = (readonly [mine: number, theirs: number] | undefined)[];

const say = (move: number): string => (move === DYNAMITE ? "dynamite" : String(move));

function outcome(mine: number, theirs: number): string {
  return mine === theirs ? "drawing" : beats(mine, theirs) ? "winning" : "losing";
}

/** What a move might depend on. Each clue names the situation, in words that can start a sentence about it. */
const CLUES: ((past: Past) => string | undefined)[] = [
  () => "Over the whole match",
  ([last]) => last && `After playing ${say(last[0])}`,
  ([last]) => last && `After your opponent played ${say(last[1])}`,
  ([last]) => last && `After ${outcome(...last)} with ${say(last[0])}`,
  ([last, before]) => last && before && `After playing ${say(before[0])} and then ${say(last[0])}`,
];

/** The move that a person made most often in one situation. */
export interface Habit {
  situation: string;
  move: number;
  times: number;
  outOf: number;
}

/** How well a person's positions could be guessed. Dynamite is left out. */
export interface Predictability {
  /** Each position that they played, and whether it was guessed. */
  guesses: { move: number; wasGuessed: boolean }[];
  hits: number;
  /** The hits to expect against a player who cannot be read, and the most that luck would often give. */
  byChance: number;
  byLuck: number;
  habit: Habit | undefined;
}

function deviationsAboveChance(hits: number, tries: number): number {
  return (hits - tries * CHANCE) / Math.sqrt(tries * CHANCE * (1 - CHANCE));
}

function habitIn(situation: string, counts: Map<number, number>): Habit {
  const [move, times] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return { situation, move, times, outOf: [...counts.values()].reduce((sum, count) => sum + count) };
}

/**
 * Guesses each position from the earlier games alone, as a bot could have. Each clue suggests what the person did most
 * in the same situation, and the guesser follows the clue that has been right most often.
 */
export function measurePredictability(mine: readonly number[], theirs: readonly number[]): Predictability {
  const seen = new Map<string, Map<number, number>>();
  const records = CLUES.map(() => 0);
  const guesses: Predictability["guesses"] = [];
  for (const [game, move] of mine.entries()) {
    if (move === DYNAMITE) continue;
    const past: Past = [game - 1, game - 2].map((earlier) =>
      earlier < 0 ? undefined : [mine[earlier], theirs[earlier]],
    );
    const trusted = records.indexOf(Math.max(...records));
    let wasGuessed = false;
    for (const [clue, describe] of CLUES.entries()) {
      const situation = describe(past);
      if (!situation) continue;
      const counts = seen.get(situation) ?? new Map<number, number>();
      if (counts.size > 0 && habitIn(situation, counts).move === move) {
        records[clue]++;
        wasGuessed ||= clue === trusted;
      }
      seen.set(situation, counts.set(move, (counts.get(move) ?? 0) + 1));
    }
    guesses.push({ move, wasGuessed });
  }

  const strength = ({ times, outOf }: Habit): number => deviationsAboveChance(times, outOf);
  const [habit] = Array.from(seen, ([situation, counts]) => habitIn(situation, counts))
    .filter((found) => strength(found) >= CLEAR_HABIT)
    .sort((a, b) => strength(b) - strength(a));
  const tries = guesses.length;
  return {
    guesses,
    hits: guesses.filter(({ wasGuessed }) => wasGuessed).length,
    byChance: Math.round(tries * CHANCE),
    byLuck: Math.floor(tries * CHANCE + BEYOND_LUCK * Math.sqrt(tries * CHANCE * (1 - CHANCE))),
    habit,
  };
}
