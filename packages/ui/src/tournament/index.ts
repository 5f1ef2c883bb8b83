// `@arena/ui/tournament`: a tournament's results in figures and words. It needs no browser.
import type { Pair } from "@arena/game";
import type { Pairing, Tie } from "@arena/game/internal/results";
import { plural } from "../basics/format";

/** Results from one bot's side. */
export type Tally = Pick<Pairing, "wins" | "draws" | "losses">;

export function countMatches({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}

export function countAllMatches(pairings: readonly Tally[]): number {
  return pairings.reduce((sum, pairing) => sum + countMatches(pairing), 0);
}

/** Its points, and its opponents'. */
export function pointsOf({ wins, draws, losses }: Tally): Pair<number> {
  return [wins + draws / 2, losses + draws / 2];
}

export function shareOf(tally: Tally): number {
  return pointsOf(tally)[0] / (countMatches(tally) || 1);
}

/** Finds two bots' pairing, turned so that `a` is the first of them. */
export type FindPairing = (bot: string, opponent: string) => Pairing | undefined;

export function indexPairings(pairings: readonly Pairing[]): FindPairing {
  const rows = new Map<string, Map<string, Pairing>>();
  for (const pairing of pairings)
    rows.set(pairing.a, (rows.get(pairing.a) ?? new Map()).set(pairing.b, pairing));
  return (a, b) => {
    const turned = rows.get(b)?.get(a);
    if (!turned) return rows.get(a)?.get(b);
    return {
      ...turned,
      a,
      b,
      wins: turned.losses,
      losses: turned.wins,
      margin: turned.margin && -turned.margin,
    };
  };
}

export function matchesBetween<Match extends { names: Pair<string> }>(
  matches: readonly Match[],
  bots: readonly string[],
): Match[] {
  return matches.filter(({ names }) => bots.every((bot) => names.includes(bot)));
}

/** A tie that has no points and no winner until its result may be shown. */
export type OpenTie = Pick<Tie, "names" | "seeds"> & Partial<Tie>;

/** A knockout in tree order, the final last. Null stands for a tie whose bots are not both known yet. */
export type Rounds = readonly (readonly (OpenTie | null)[])[];

export function roundName(roundsLeft: number): string {
  return ["Final", "Semi-finals", "Quarter-finals"][roundsLeft - 1] ?? `Last ${2 ** roundsLeft}`;
}

/** What the matches of that round have as their stage. */
export function stageName(roundsLeft: number): string {
  return roundName(roundsLeft).toLowerCase();
}

/**
 * The rounds with each tie next to the two that feed it, whatever order they were played in. Of those two, the one
 * whose branch began with the better seed is first, so the order says nothing of who won.
 */
export function inTreeOrder(rounds: Tie[][]): Tie[][] {
  const feeders = ({ names }: Tie, round: number): Tie[] =>
    (rounds[round - 1] ?? []).filter(({ winner }) => names.includes(winner));
  const bestSeed = (tie: Tie, round: number): number =>
    Math.min(tie.seeds[0], ...feeders(tie, round).map((feeder) => bestSeed(feeder, round - 1)));
  const ordered = rounds.slice(-1);
  for (let round = rounds.length - 1; round > 0; round--) {
    const bySeed = (a: Tie, b: Tie): number => bestSeed(a, round - 1) - bestSeed(b, round - 1);
    ordered.unshift(ordered[0].flatMap((tie) => feeders(tie, round).sort(bySeed)));
  }
  return ordered;
}

const ROUND_ROBIN_TIES =
  "Bots that are level on points are placed by the matches between them, then by the strength of the bots that they scored against (a point taken from a bot with 6 points counts 6), then by matches won.";

/** How each built-in format pairs and places its bots, for somebody who has never met it. */
const RULES = new Map([
  ["round-robin", ["Every bot plays every other. There is no final: the most points win.", ROUND_ROBIN_TIES]],
  [
    "swiss",
    [
      "Nobody is knocked out, and there is no final. In each stage a bot meets one that has done about as well so far, so each has its own opponents.",
      "If the number of bots is odd, one has no opponent in each stage, and sits it out. That costs it nothing, since bots are placed by their average points a match.",
      "Of bots that are level, the one whose opponents averaged more points a match goes ahead, since it had the harder task. After that, the matches between them decide.",
    ],
  ],
  [
    "knockout",
    [
      "First every bot plays every other, to qualify. A bot's place there is its seed, and seed 1 is the best.",
      ROUND_ROBIN_TIES,
      "Then the bots meet in pairs, and start again from 0. The one that loses the meeting is out. If it ends level, the better seed wins.",
      "Bots are placed by how far they went. Those that went out in the same round are placed as in qualifying.",
    ],
  ],
  [
    "gauntlet",
    [
      "One bot, the challenger, plays each of the others, which are placed by their points a match against it.",
      "The challenger stands below the bots that beat it, and above those that it beat.",
    ],
  ],
]);

/** A format's rules, in the order in which to read them. A program's own format has only the scoring. */
export function describeFormat(format: string, rounds?: number | null): string[] {
  const meeting = rounds ? `Two bots that meet play ${plural(rounds, "match", "matches")}. ` : "";
  return [`${meeting}A win is a point, and a draw is half.`, ...(RULES.get(format) ?? [])];
}

/** A tournament in a line that says nothing of how it went. */
export function summarise(gameTitle: string, format: string, bots: number, matches: number): string {
  const kind = `${gameTitle} ${format === "swiss" ? "Swiss" : format.replace("-", " ")}`;
  return [kind, plural(bots, "bot"), plural(matches, "match", "matches")].join(" · ");
}
