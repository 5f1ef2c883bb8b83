import { Features } from "../network/features";
import type { Scene } from "../network/scene";
import { CHANNELS } from "../network/weights";
import type { FastLayers } from "./fast-layers";

// How the value network's channels become a value. These must match training/network.h and training/practice.h.
const VALUE_SCALE = 0.03;
const LEAD_SHARE = 0.4;
const DISCOUNT = 0.97;

/** How many points a lead of one square is worth, with this many ticks left. Leads fade, so it never passes 34. */
export function pointsPerSquare(ticksLeft: number): number {
  return (1 - DISCOUNT ** ticksLeft) / (1 - DISCOUNT);
}

/** Forecasts how a match will end, with the value network. */
export class Outlook {
  private readonly features: Features;

  constructor(
    private readonly layers: FastLayers,
    size: number,
  ) {
    this.features = new Features(size);
  }

  /** The points by which I can expect to win from here. */
  finalMargin(scene: Scene): number {
    const { size, tick, ticks, myScore, theirScore, myPainted, theirPainted } = scene.position;
    const channels = this.features.describe(scene);
    this.layers.run(channels, size);
    let sum = 0;
    for (let first = 0; first < channels.length; first += CHANNELS) {
      // Each team's first channel serves only in training.
      for (let at = first + 1; at < first + CHANNELS / 2; at++)
        sum += channels[at] - channels[at + CHANNELS / 2];
    }
    const lead = LEAD_SHARE * (myPainted - theirPainted) + VALUE_SCALE * sum;
    return myScore - theirScore + lead * pointsPerSquare(ticks - tick);
  }
}

/** The spread of one tick's luck between equal teams, in squares of lead. */
const LUCK = 0.35;

/** How unsure a forecast of the final margin is, in points: the luck of all the ticks that are left. */
export function doubt(ticksLeft: number): number {
  let variance = 0.1; // so that it is never 0
  for (let left = 1; left <= ticksLeft; left++) variance += (LUCK * pointsPerSquare(left)) ** 2;
  return Math.sqrt(variance);
}

/**
 * The one margin that gives the same chance of winning as a draw from several. A forecast of `margin` is taken to
 * win with the odds exp(margin / doubt). So a gamble is worth more than its mean when behind, and less when ahead.
 */
export function equalMargin(margins: readonly number[], doubt: number): number {
  // Logarithms keep the chances apart when the match is as good as decided.
  const winning = logOfSum(margins.map((margin) => -logOfSum([0, -margin / doubt])));
  const losing = logOfSum(margins.map((margin) => -logOfSum([0, margin / doubt])));
  return doubt * (winning - losing);
}

/** The logarithm of a sum of numbers, from their logarithms. */
function logOfSum(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0));
}
