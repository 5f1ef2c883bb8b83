import type { Pair } from "@arena/game";
import type { StageSummary } from "@arena/game/internal/results";
import { countMatches, indexPairings, matchesBetween, pointsOf } from "../tournament";
import { duelOf, introduce, pickMatch, type ShowMatch } from "./duel";
import {
  byAlphabet,
  PLACES_A_SCREEN,
  placesScreen,
  type Road,
  type Screen,
  type ShowResult,
} from "./screens";

/** A screen has room for the opponents of a few bots, in this many stages all told. */
const MAX_ROAD_STAGES = 15;

/** @param secret - Its scores against these bots are left out. */
function roadOf(stages: readonly StageSummary[], name: string, secret: readonly string[] = []): Road {
  return {
    name,
    stages: stages.map(({ meetings }) => {
      const meeting = meetings.find(({ a, b }) => a === name || b === name);
      if (!meeting) return { opponent: null, points: null };
      const [ofA, ofB] = pointsOf(meeting);
      const [opponent, points]: [string, Pair<number>] =
        meeting.a === name ? [meeting.b, [ofA, ofB]] : [meeting.a, [ofB, ofA]];
      return { opponent, points: secret.includes(opponent) ? null : points };
    }),
  };
}

/** Where there are only two bots, their meeting does decide. */
function* headToHead({ standings, pairings }: ShowResult, matches: readonly ShowMatch[]): Generator<Screen> {
  const [first, second] = standings;
  const pairing = indexPairings(pairings)(first.name, second.name);
  if (!pairing) return;
  const winner = first.rank < second.rank ? first.name : undefined;
  const planned = duelOf(
    "Head to head",
    { names: [first.name, second.name], points: pointsOf(pairing), winner },
    matches,
  );
  yield* introduce(planned);
  yield { kind: "duel", duel: planned.duel, points: planned.points };
}

/**
 * One of a leader's wins. The leaders' own meeting is never played, since it would pass for a final, which its loser
 * may yet win. So the opponent is the best bot that has been placed and that lost their meeting.
 */
function* lookBack(
  result: ShowResult,
  name: string,
  held: number,
  matches: readonly ShowMatch[],
): Generator<Screen> {
  const { standings, stages } = result;
  const findPairing = indexPairings(result.pairings);
  const own = matchesBetween(matches, [name]);
  for (const { name: opponent } of standings.slice(held)) {
    const pairing = findPairing(name, opponent);
    if (!pairing || pairing.wins <= pairing.losses) continue;
    const match = pickMatch(matchesBetween(own, [opponent]), name);
    if (!match?.replay || match.winner === null) continue;
    const hasRoad = stages && stages.length <= MAX_ROAD_STAGES;
    yield {
      kind: "look-back",
      name,
      opponent,
      ...(hasRoad && { road: roadOf(stages, name, byAlphabet(standings.slice(0, 2))) }),
    };
    const duel = {
      title: "A look back",
      names: match.names,
      matches: countMatches(pairing),
      hasReplay: true,
    };
    return yield { kind: "match", duel, replay: match.replay };
  }
}

/** The places from the bottom up. The first two, and any that share a place with them, wait for the podium. */
export function* countdownSteps(result: ShowResult, matches: readonly ShowMatch[]): Generator<Screen> {
  const { standings, stages } = result;
  if (standings.length < 2) return;
  if (standings.length === 2) return yield* headToHead(result, matches);
  const held = standings.findLastIndex(({ rank }) => rank === standings[1].rank) + 1;

  let until = standings.length;
  for (let from = until - 1; from >= held; from--) {
    const startsPlace = standings[from].rank !== standings[from - 1].rank;
    const isStop = from < PLACES_A_SCREEN ? startsPlace : from % PLACES_A_SCREEN === 0;
    if (!isStop && from > held) continue;
    const fresh = standings.slice(from, until);
    const hasRoads = stages && stages.length * fresh.length <= MAX_ROAD_STAGES;
    yield {
      ...placesScreen(standings, from, until),
      ...(hasRoads && { roads: fresh.map(({ name }) => roadOf(stages, name)) }),
    };
    until = from;
  }
  const looksBack = byAlphabet(standings.slice(0, 2)).flatMap((name) => [
    ...lookBack(result, name, held, matches),
  ]);
  if (looksBack.length > 0)
    yield* [...looksBack, { kind: "leaders" as const, names: byAlphabet(standings.slice(0, held)) }];
}

/** The first two bots' points against each other, which their looks back leave out. */
export function leadersMeeting({ standings, pairings, stages }: ShowResult): Pair<number> | undefined {
  const pairing =
    stages && standings.length > 2 && indexPairings(pairings)(standings[0].name, standings[1].name);
  return pairing ? pointsOf(pairing) : undefined;
}
