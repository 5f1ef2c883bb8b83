/** Use is paid off at this many times an even share of the processor, which is thus about the most that anyone gets. */
const MAX_SHARES = 3;
/** It also fades, in about this many matches of each contender, so that even the slowest bot's wait is short. */
const FADING_MATCHES = 25;
/** An owner is charged for at most this many matches, however long it had an idle ladder to itself. */
const MAX_CHARGED_MATCHES = 50;

/**
 * Keeps the `usedMs` of every owner. Start with an empty map, and replace it with the result whenever a ladder match
 * ends. An owner is an entrant, over all their versions, or one house bot. One that is missing has used 0.
 *
 * It is a virtual clock, as in packet scheduling. Above 0, `usedMs` is processor time that is not yet paid off. It goes on
 * falling below 0, so the lowest has waited longest. A match starts it from 0 again, so nobody saves up time.
 * The map need not be stored: an empty one after a restart is fair too.
 *
 * @param charges - For each seat, its owner and the processor time of its own bot, start-up included.
 * @param contenders - How many versions are on the ladder, house bots included.
 */
export function chargeMatch<Owner>(
  usedMs: ReadonlyMap<Owner, number>,
  charges: readonly (readonly [owner: Owner, ms: number])[],
  contenders: number,
): Map<Owner, number> {
  const shares = Math.max(2, contenders);
  const kept = 1 - 2 / (FADING_MATCHES * shares);
  const paidMs = (MAX_SHARES * charges.reduce((total, [, ms]) => total + ms, 0)) / shares;
  const next = new Map<Owner, number>();
  for (const [owner, ms] of usedMs) next.set(owner, ms * kept - paidMs);
  for (const [owner, ms] of charges)
    next.set(owner, Math.min(Math.max(0, next.get(owner) ?? 0) + ms, MAX_CHARGED_MATCHES * ms));
  return next;
}
