import { Z95 } from "../numeric/distributions";
import { fallingRoot } from "../numeric/root";
import { matchInformation } from "./model";

/** A long chain of sweeps adds up to leads whose odds would overflow. */
export function oddsFor(lead: number): number {
  return Math.exp(Math.max(-200, Math.min(200, lead)));
}

/** The matches of a player against one other. */
export interface Opponent {
  readonly matches: number;
  /** The fitted odds of beating it. */
  readonly odds: number;
  readonly variance: number;
}

/** The prior's imaginary opponent, for a player that is `lead` ahead of it. */
export function priorOpponent(prior: number, lead: number): Opponent {
  return { matches: prior, odds: oddsFor(lead), variance: prior * matchInformation(lead) };
}

/**
 * How many standard errors the interval reaches below and above a rating. As in Wilson's interval, each
 * end is the strength at which the player's own points would be a 5% surprise. That nears 1.96 as matches
 * add up. A flat 1.96 is too wide on few matches, and on a sweep it would allow that the winner is weaker.
 */
export function intervalShape(schedule: readonly Opponent[]): [below: number, above: number] {
  const predict = (shift: number) => {
    const factor = Math.exp(shift);
    let points = 0;
    let spread = 0;
    for (const { matches, odds } of schedule) {
      const loss = 1 / (1 + odds * factor);
      const win = odds * factor * loss;
      points += matches * win;
      spread += matches * win * loss;
    }
    return { points, spread };
  };
  const fitted = predict(0);
  const variance = schedule.reduce((total, opponent) => total + opponent.variance, 0);
  const dispersion = variance / fitted.spread;
  if (dispersion < 1e-12) return [Z95, Z95];
  const extent = (direction: number) => {
    const room = (distance: number) => {
      const { points, spread } = predict(direction * distance);
      return Z95 * Math.sqrt(dispersion * spread) - Math.abs(points - fitted.points);
    };
    return fallingRoot(room, 0, 20) / (Math.sqrt(variance) / fitted.spread);
  };
  return [extent(-1), extent(1)];
}
