/** Processor time is remembered for about this many matches of each contender. */
export const REMEMBERED_MATCHES = 50;

/**
 * Keeps the `usedMs` of every owner. Start with an empty map, and replace it with the result whenever a ladder match
 * ends. An owner is an entrant, over all their versions, or one house bot. One that is missing has used 0.
 *
 * Old use fades as matches are played, so a late joiner is owed only a few matches, and a slow version is soon forgiven.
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
  const kept = 1 - 2 / (REMEMBERED_MATCHES * Math.max(2, contenders));
  const next = new Map<Owner, number>();
  for (const [owner, ms] of usedMs) next.set(owner, ms * kept);
  for (const [owner, ms] of charges) next.set(owner, (next.get(owner) ?? 0) + ms);
  return next;
}
