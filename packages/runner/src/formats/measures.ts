// What bots are ranked on, each with its words for a reader who knows no tournament's rules.
import { countOf, formatCount } from "@arena/support/text";
import type { Measure } from "./places";
import type { Scoreboard } from "./scoreboard";

/** A bot's average to three decimals, or to as many as it takes for no other average to look the same. */
function formatAverage(average: (name: string) => number, name: string, level: ReadonlySet<string>): string {
  const averages = [...new Set([...level].map(average))];
  const looks = (decimals: number) => new Set(averages.map((value) => value.toFixed(decimals))).size;
  let decimals = 3;
  while (decimals < 9 && looks(decimals) < averages.length) decimals++;
  return average(name).toFixed(decimals);
}

export function byPoints({ points }: Scoreboard): Measure {
  return { score: points, describe: (name) => countOf(points(name), "point") };
}

export function byShare({ share, points, matches }: Scoreboard): Measure {
  return {
    score: share,
    describe: (name, level) =>
      `${countOf(points(name), "point")} from ${countOf(matches(name), "match", "matches")}: ${formatAverage(share, name, level)} a match`,
  };
}

export function byHeadToHead({ pointsAgainst }: Scoreboard): Measure {
  return {
    score(name, level) {
      const [taken, given] = pointsAgainst(name, level);
      return taken - given;
    },
    describe(name, level) {
      const [taken, given] = pointsAgainst(name, level);
      const score = `${countOf(taken, "point")} for, ${formatCount(given)} against`;
      return `on the matches between them (${taken + given > 0 ? score : "it played in none"})`;
    },
  };
}

export function bySonnebornBerger({ sonnebornBerger }: Scoreboard): Measure {
  return {
    score: sonnebornBerger,
    describe: (name) =>
      `on the strength of the bots that it scored against (the points that it took from each, times that bot's total, add up to ${formatCount(sonnebornBerger(name))})`,
  };
}

export function byWins({ wins }: Scoreboard): Measure {
  return { score: wins, describe: (name) => `on matches won (${formatCount(wins(name))})` };
}

export function byBuchholz({ buchholz }: Scoreboard): Measure {
  return {
    score: buchholz,
    describe: (name, level) =>
      `on the strength of its opponents (they averaged ${formatAverage(buchholz, name, level)} points a match)`,
  };
}
