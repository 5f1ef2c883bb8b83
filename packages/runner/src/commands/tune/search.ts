import { type Parameter, Random } from "@arena/game";
import { deriveNumber, deriveSeed } from "@arena/game/internal";
import { seated } from "../../formats/pair-schedule";
import type { JobPlayer } from "../../processes/job";
import { Forfeits } from "../../results/forfeits";
import { barePlayer } from "../../results/match";
import type { TrialMatch, TrialResult } from "../compare/trials";
import { type PlayContext, playInOrder } from "../run/play";
import type { TournamentProgress } from "../tournament/options";
import { ProbeScorer } from "./probe-scorer";

// Simultaneous perturbation stochastic approximation, with Spall's exponents. Every range is scaled to 0..1.
// No gain depends on the number of steps to come, so a longer run begins exactly as a shorter one did.

/** Probes in a step. They are played in parallel, and their number is fixed so that the cores do not matter. */
const PROBES = 8;

const FIRST_RADIUS = 0.15;
const FIRST_GAIN = 0.15;
/** The gain stays near its first value for about this many steps. */
const PATIENCE = 10;

interface SearchState {
  readonly steps: number;
  readonly point: readonly number[];
  /** How many steps in a row saw no difference at all. Probes then reach further, to find the edge of the flat. */
  readonly flatSteps: number;
}

/** Two points on opposite sides of the current one. */
interface Probe {
  /** 1 or -1 for each parameter. */
  direction: number[];
  plus: number[];
  minus: number[];
}

function clamp(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** @param leastReach - For each parameter, the least that a probe moves it to either side. */
function probesAround(
  { steps, point, flatSteps }: SearchState,
  seed: string,
  leastReach: readonly number[],
): Probe[] {
  const random = new Random(deriveNumber(seed, "probes", steps));
  const radius = (FIRST_RADIUS / (steps + 1) ** 0.101) * 1.5 ** (flatSteps % 7);
  return Array.from({ length: PROBES }, () => {
    const direction = point.map(() => (random.chance(0.5) ? 1 : -1));
    // Uneven lengths keep probes from always landing on the same two values of a parameter that a bot rounds.
    const reach = direction.map(
      (sign, index) => sign * Math.max(leastReach[index], radius * (0.5 + random.next())),
    );
    const toward = (side: number) => point.map((value, index) => clamp(value + side * reach[index]));
    return { direction, plus: toward(1), minus: toward(-1) };
  });
}

/** Moves toward the sides that did better. `signals` has a number of about size 1 for each probe. */
function advance(search: SearchState, probes: readonly Probe[], signals: readonly number[]): SearchState {
  const gain = FIRST_GAIN / (1 + search.steps / PATIENCE) ** 0.602;
  const point = search.point.map((value, index) => {
    const slope = probes.reduce((sum, { direction }, probe) => sum + direction[index] * signals[probe], 0);
    return clamp(value + (gain * slope) / probes.length);
  });
  const isFlat = signals.every((signal) => signal === 0);
  return { steps: search.steps + 1, point, flatSteps: isFlat ? search.flatSteps + 1 : 0 };
}

const MATCHES_PER_STEP = 2 * PROBES;
/** With more than a half to each side, a probe's two points never round to the same whole number. */
const WHOLE_REACH = 0.51;

/** How far tuning has come. */
export interface TuneProgress extends Pick<TournamentProgress, "done" | "reused"> {
  /** Matches in all, without the check. */
  total: number;
  /** Where the search stands, by parameter. */
  values: Record<string, number>;
}

interface Tuning {
  seed: string;
  bot: JobPlayer;
  parameters: (Parameter & { start: number })[];
  /** Sorted by name. */
  opponents: JobPlayer[];
  matches: number;
  scoreless?: boolean;
  onProgress?(progress: TuneProgress): void;
}

/** Values to about a thousandth of their range: as fine as matches can tell, and short enough to type. */
function valuesAt({ parameters }: Tuning, point: readonly number[]): Record<string, number> {
  const values = parameters.map(({ name, min, max, whole }, index) => {
    const decimals = whole ? 0 : Math.max(0, Math.min(100, 3 - Math.floor(Math.log10(max - min))));
    const value = Number((min + point[index] * (max - min)).toFixed(decimals));
    return [name, Math.max(min, Math.min(max, value))];
  });
  return Object.fromEntries(values);
}

/** A probe's two matches share a seed, so that most of their luck cancels out. */
function matchesFor(tuning: Tuning, probe: Probe, number: number): TrialMatch[] {
  const { bot, opponents } = tuning;
  const [plus, minus] = [probe.plus, probe.minus].map((point) =>
    barePlayer({ ...bot, params: { ...bot.params, ...valuesAt(tuning, point) } }),
  );
  const seed = deriveSeed(tuning.seed, "tune", number);
  const opponent: JobPlayer | undefined = opponents[number % opponents.length];
  const seat = Math.floor(number / Math.max(1, opponents.length)) % 2 === 0 ? 0 : 1;
  return [
    { seed, players: seated(seat, plus, opponent ?? minus), replay: "never", seat },
    { seed, players: seated(seat, minus, opponent ?? plus), replay: "never", seat },
  ];
}

/** Searches for better values. It keeps no state on disk: a resumed run retraces its steps over stored matches. */
export async function searchValues(context: PlayContext, tuning: Tuning) {
  const { parameters, onProgress } = tuning;
  const steps = Math.ceil(tuning.matches / MATCHES_PER_STEP);
  const progress = { done: 0, reused: 0, total: steps * MATCHES_PER_STEP };
  const scorer = new ProbeScorer(tuning.scoreless);
  const forfeits = new Forfeits();
  const point = parameters.map(({ start, min, max }) => (start - min) / (max - min));
  let search: SearchState = { steps: 0, point, flatSteps: 0 };
  // The last point is one noisy step among many, so the answer is the mean over the last third of the search.
  const averaged = Math.ceil(steps / 3);
  let mean = point.map(() => 0);

  const leastReach = parameters.map(({ min, max, whole }) => (whole ? WHOLE_REACH / (max - min) : 0));
  while (search.steps < steps) {
    const probes = probesAround(search, tuning.seed, leastReach);
    const matches = probes.flatMap((probe, index) =>
      matchesFor(tuning, probe, search.steps * PROBES + index),
    );
    const seen: TrialResult[] = [];
    for await (const finished of playInOrder(context, matches)) {
      seen.push(finished);
      forfeits.add(finished.match, finished.outcome, progress.done++);
      if (finished.reused) progress.reused++;
      onProgress?.({ ...progress, values: valuesAt(tuning, search.point) });
    }
    const probed = probes.map((_, index) => {
      const [plus, minus] = seen.slice(2 * index);
      return { plus, minus, opponent: plus.match.players[1 - plus.match.seat].name };
    });
    search = advance(search, probes, scorer.judge(probed));
    if (search.steps > steps - averaged)
      mean = mean.map((sum, index) => sum + search.point[index] / averaged);
  }
  const sawNothing = search.flatSteps === steps;
  const values = sawNothing
    ? Object.fromEntries(parameters.map(({ name, start }) => [name, start]))
    : valuesAt(tuning, mean);
  return { values, progress, forfeits: forfeits.list() };
}
