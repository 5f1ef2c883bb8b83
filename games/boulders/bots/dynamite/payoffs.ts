/**
 * What one game's choices are weighed by. Payoffs are in points, beyond what my edge would make of the same stake, and
 * beyond what the rest of the match is worth with the present stocks.
 */
export interface Terms {
  /** My expected gain per point at stake, without dynamite. */
  edge: number;
  iAmArmed: boolean;
  theyAreArmed: boolean;
  /** What I lose later by spending a stick now. */
  myPrice: number;
  /** What I gain later if they spend one now. */
  theirPrice: number;
}

/** Terms to be filled in, so that no game allocates them. */
export function createTerms(): Terms {
  return { edge: 0, iAmArmed: false, theyAreArmed: false, myPrice: 0, theirPrice: 0 };
}

/**
 * The payoff of a position.
 *
 * @param chance - That they play dynamite, which is a dud if they have no stick.
 * @param position - The payoff if they do not.
 */
export function holding(terms: Terms, stake: number, chance: number, position: number): number {
  const met = terms.theyAreArmed ? terms.theirPrice - stake * (1 + terms.edge) : stake * (1 - terms.edge);
  return position + chance * (met - position);
}

/**
 * The payoff of a stick.
 *
 * @param clash - The payoff if they light one too.
 */
export function blasting(terms: Terms, stake: number, chance: number, clash: number): number {
  const alone = stake * (1 - terms.edge) - terms.myPrice;
  return terms.theyAreArmed ? alone + chance * (clash - alone) : alone;
}

/**
 * The payoff of the best of three choices: the even mix, a 3, which never draws but loses two games in three, or a stick.
 *
 * @param carry - The payoff if equal positions carry the stake.
 */
export function bestPayoff(
  terms: Terms,
  stake: number,
  chance: number,
  carry: number,
  clash: number,
): number {
  const position = Math.max(carry * (1 / 3), -stake * (1 / 3 + terms.edge));
  const held = holding(terms, stake, chance, position);
  return terms.iAmArmed ? Math.max(held, blasting(terms, stake, chance, clash)) : held;
}
