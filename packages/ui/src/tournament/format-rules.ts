import { plural } from "../basics/format";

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
