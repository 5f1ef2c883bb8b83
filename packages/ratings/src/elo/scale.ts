/** An Elo rating or difference with its 95% interval. Always finite, with `low <= elo <= high`. */
export interface EloEstimate {
  /** The estimate. A lead of 100 Elo means an expected score of 64%. */
  readonly elo: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end. For a player that won everything, results set no such end and the prior supplies it. */
  readonly high: number;
}

/** Inside the package, a *strength* is in natural log-odds; this many Elo make one unit. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/**
 * A player that drew everything shows no variance, yet may well lose its next match. Variances are
 * therefore computed as if each player had at least this many decisive matches.
 */
export const MIN_DECISIVE = 2;

export function expectedScore(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

export function logit(score: number): number {
  return Math.log(score / (1 - score));
}

export function inElo(strength: number, low: number, high: number): EloEstimate {
  return { elo: strength * ELO_PER_LOGIT, low: low * ELO_PER_LOGIT, high: high * ELO_PER_LOGIT };
}
