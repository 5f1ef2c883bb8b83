import type { FormatRules } from "./format";
import { gauntlet } from "./gauntlet";
import { knockout } from "./knockout";
import { roundRobin } from "./round-robin";
import type { Scheduler } from "./scheduler";
import { rankUneven, swiss } from "./swiss";

/** Who plays whom. */
export type Format = "round-robin" | "gauntlet" | "swiss" | "knockout";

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
  return typeof format === "function" ? { next: format, rank: rankUneven } : RULES[format](options);
}
