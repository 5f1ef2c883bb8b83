import { Random } from "@arena/game";
import { deriveNumber } from "@arena/game/internal";

// Simultaneous perturbation stochastic approximation, with Spall's exponents. Every range is scaled to 0..1.
// No gain depends on the number of steps to come, so a longer run begins exactly as a shorter one did.

/** Probes in a step. They are played in parallel, and their number is fixed so that the cores do not matter. */
export const PROBES = 8;

const FIRST_RADIUS = 0.15;
const FIRST_GAIN = 0.15;
/** The gain stays near its first value for about this many steps. */
const PATIENCE = 10;

export interface SearchState {
  readonly steps: number;
  readonly point: readonly number[];
  /** How many steps in a row saw no difference at all. Probes then reach further, to find the edge of the flat. */
  readonly flatSteps: number;
}

/** Two points on opposite sides of the current one. */
export interface Probe {
  /** 1 or -1 for each parameter. */
  direction: number[];
  plus: number[];
  minus: number[];
}

function clamp(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** @param leastReach - For each parameter, the least that a probe moves it to either side. */
export function probesAround(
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
export function advance(
  search: SearchState,
  probes: readonly Probe[],
  signals: readonly number[],
): SearchState {
  const gain = FIRST_GAIN / (1 + search.steps / PATIENCE) ** 0.602;
  const point = search.point.map((value, index) => {
    const slope = probes.reduce((sum, { direction }, probe) => sum + direction[index] * signals[probe], 0);
    return clamp(value + (gain * slope) / probes.length);
  });
  const isFlat = signals.every((signal) => signal === 0);
  return { steps: search.steps + 1, point, flatSteps: isFlat ? search.flatSteps + 1 : 0 };
}
