import { matchInformation } from "../elo/model";
import { dot, sum } from "../numeric/linear";
import type { LadderField } from "./field";

/** What holds a ladder's scale in place, besides its retired players. */
export interface Anchor {
  /** The strength of the prior's imaginary opponent. */
  readonly middle: number;
  /** The fit keeps the active players' average, by these weights, at `level`. */
  readonly weights: Float64Array;
  readonly level: number;
  /** How firmly it does: 0 where retired players hold the scale alone. */
  readonly stiffness: number;
}

/** Chooses the anchor from the last ratings. With none, the players average `start`. */
export function anchorOf({ a, b, size, last, matches }: LadderField, start: number): Anchor {
  const known = last.subarray(0, size).filter((strength) => !Number.isNaN(strength));
  const middle = known.length > 0 ? sum(known) / known.length : start;
  const guess = last.map((strength) => (Number.isNaN(strength) ? middle : strength));
  const evidence = new Float64Array(last.length);
  for (let link = 0; link < a.length; link++) {
    const information = matches[link] * matchInformation(guess[a[link]] - guess[b[link]]);
    evidence[a[link]] += information;
    evidence[b[link]] += information;
  }
  const shares = evidence.slice(0, size).map((own, i) => {
    if (known.length === 0) return 1;
    return Number.isNaN(last[i]) ? 0 : own ** 2 + 1e-9;
  });
  const total = sum(shares);
  const weights = shares.map((share) => share / total);
  const [ofActive, ofRetired] = [sum(evidence.subarray(0, size)), sum(evidence.subarray(size))];
  const stiffness = ofRetired > ofActive / 5 ? 0 : 1e4 * (1 + ofActive);
  return { middle, weights, level: dot(weights, guess), stiffness };
}
