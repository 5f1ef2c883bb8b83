import type { MatchInfo } from "../../matches/routes";

/** What the room has seen: when each match and each bot was last on, counted in matches from 1. */
export type Seen = ReadonlyMap<number | string, number>;

/**
 * The match to show next: one that the room has not seen, that was played to its end, and whose entrants have waited
 * longest for their turn. Of equals, it is the first.
 *
 * @param standings - The room's ladder. Anybody else is shown only against one of its entrants.
 */
export function pickMatch(
  matches: readonly MatchInfo[],
  seen: Seen,
  standings: readonly { name: string; isHouse: boolean }[],
): MatchInfo | undefined {
  const roles = new Map(standings.map(({ name, isHouse }) => [name, isHouse ? "house" : "entrant"]));
  const isOurs = ({ players }: MatchInfo): boolean =>
    players.some(({ name }) => roles.get(name) === "entrant") || players.every(({ name }) => roles.has(name));
  const latest = Math.max(0, ...seen.values());
  const waited = (name: string): number =>
    roles.get(name) === "entrant" ? latest + 1 - (seen.get(name) ?? 0) : 0;
  const lastOn = ({ id }: MatchInfo): number => seen.get(id) ?? 0;
  const forfeits = ({ players }: MatchInfo): number => players.filter(({ fault }) => fault).length;
  const appeal = ({ players: [first, second] }: MatchInfo): number =>
    waited(first.name) + waited(second.name);
  return matches
    .filter((match) => match.hasReplay && isOurs(match))
    .sort((a, b) => lastOn(a) - lastOn(b) || forfeits(a) - forfeits(b) || appeal(b) - appeal(a))[0];
}
