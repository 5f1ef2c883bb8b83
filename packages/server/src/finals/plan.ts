import { MAX_MATCHES, rulesOf } from "@arena/runner/internal";
import type { FinalsOptions } from "../core/options";
import type { ActiveVersion } from "../versions/queries";
import type { FinalsPlan } from "./record";

/** About as many matches between Python bots as two cores play while a room waits. */
const USUAL_MATCHES = 400;
const MAX_ROUND_ROBIN = 20;
const ROUNDS = { min: 2, max: 20 };
/** For the estimate, where the ladder has not told. */
const UNKNOWN_MATCH_MS = 1000;
const BUILD_MS = 500;

/** Fills in what the organiser has left open, to suit a field of at least two. */
export function planFinals(finalists: number, options: FinalsOptions): FinalsPlan {
  const { format = finalists <= MAX_ROUND_ROBIN ? "round-robin" : "swiss" } = options;
  // The organiser chose the stages before the field was known, and a Swiss ends once all have met.
  const mostStages = finalists % 2 === 0 ? finalists - 1 : finalists;
  const stages = format === "swiss" && options.stages ? Math.min(options.stages, mostStages) : undefined;
  const meetings = rulesOf(format, { first: "", stages }).meetings?.(finalists) ?? finalists;
  // An even number gives each finalist both seats equally often.
  const even = 2 * Math.floor(USUAL_MATCHES / meetings / 2);
  const wanted = options.rounds ?? Math.min(ROUNDS.max, Math.max(ROUNDS.min, even));
  // The rounds too were chosen before the field was known, and no tournament may pass its limit.
  const rounds = Math.min(wanted, 2 * Math.floor(MAX_MATCHES / meetings / 2));
  return { format, rounds, stages, matches: meetings * rounds };
}

/** From how long these versions' ladder matches have taken. */
export function estimateSeconds(finalists: readonly ActiveVersion[], matches: number, jobs: number): number {
  const means = finalists.map((one) => (one.matches > 0 ? one.matchMs / one.matches : UNKNOWN_MATCH_MS));
  const matchMs = means.reduce((sum, mean) => sum + mean) / means.length;
  return Math.ceil((matches * matchMs + finalists.length * BUILD_MS) / jobs / 1000);
}
