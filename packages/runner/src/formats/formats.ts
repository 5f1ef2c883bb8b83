import type { Format } from "@arena/game/internal/results";
import { knockout } from "./knockout";
import { placedBy } from "./places";
import { roundRobin } from "./round-robin";
import type { FormatRules, Scheduler } from "./scheduler";
import { byShare, Scoreboard } from "./scoreboard";
import { swiss, unevenRanking } from "./swiss";

/** One bot meets all the others. */
export function gauntlet(challenger: string): FormatRules {
  const { rank, reasons } = placedBy(({ stages }) => {
    const { score, describe } = byShare(new Scoreboard(stages[0]));
    // The others are measured against the challenger, which would take half against itself.
    return [{ score: (name, level) => (name === challenger ? 0.5 : score(name, level)), describe }];
  });
  return {
    next({ names, stages }) {
      if (stages.length > 0) return null;
      const others = names.filter((name) => name !== challenger);
      return { name: "gauntlet", pairs: others.map((name) => [challenger, name] as const) };
    },
    meetings: (bots) => bots - 1,
    rank,
    reasons(finished) {
      const reasonOf = reasons(finished);
      const tieBreak =
        "As the challenger, it stands below the bots that beat it and above those that it beat.";
      return (name) => (name === challenger ? { ...reasonOf(name), tieBreak } : reasonOf(name));
    },
    figures({ stages }) {
      const { share } = new Scoreboard(stages[0]);
      return (name) => ({ share: share(name) });
    },
    explain: () => [
      `Bots are ranked by their points against ${challenger}, which stands below those that beat it and above those that it beat.`,
    ],
  };
}

/** What a format may need to know beforehand. */
interface FormatOptions {
  /** The name of the first entry. */
  first: string;
  /** How many stages the user asked for. */
  stages: number | undefined;
}

/** Every built-in format. */
const RULES: Record<Format, (options: FormatOptions) => FormatRules> = {
  "round-robin": () => roundRobin,
  gauntlet: ({ first }) => gauntlet(first),
  swiss: ({ stages }) => swiss(stages),
  knockout: () => knockout,
};

export const FORMATS = Object.keys(RULES) as Format[];

export function rulesOf(format: Format | Scheduler, options: FormatOptions): FormatRules {
  return typeof format === "function" ? { next: format, ...unevenRanking } : RULES[format](options);
}
