import type { Format } from "@arena/game/internal/results";
import { gauntlet } from "./gauntlet";
import { knockout } from "./knockout";
import { roundRobin } from "./round-robin";
import type { FormatRules, Scheduler } from "./scheduler";
import { swiss, unevenRanking } from "./swiss";

export type { Format };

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
