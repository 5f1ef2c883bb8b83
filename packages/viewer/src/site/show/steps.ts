import { compareText } from "@arena/game/internal/text";
import type { SiteResult, SiteTie } from "../../data/tournament";
import { inTreeOrder, type OpenTie, type Rounds, roundName, stageName } from "../parts/rounds";
import { indexPairings, pointsOf } from "../parts/tally";
import { type Match, matchesBetween } from "../tournament";
import { type Duel, duelOf } from "./duel";

/** The standings are revealed this many at a time, and the best this many one place at a time. */
export const PLACES_A_SCREEN = 10;
/** A round of up to this many ties is revealed tie by tie, and one of up to that many has its matches played. */
const [MAX_ONE_BY_ONE, MAX_PLAYED] = [4, 2];

/** One screen of the show. */
export type Step =
  | { kind: "welcome" }
  /** The standings are known from the index `from` on, and those before `until` are new. */
  | { kind: "places"; from: number; until: number }
  /** `rounds` holds only what is known. `fresh` are the ties of `round` that have just been decided. */
  | { kind: "bracket"; rounds: Rounds; round: number; fresh: SiteTie[] }
  | { kind: "duel"; duel: Duel; decided: boolean }
  | { kind: "match"; duel: Duel; replay: string }
  | { kind: "podium" };

function* introduce(duel: Duel): Generator<Step> {
  yield { kind: "duel", duel, decided: false };
  if (duel.replay !== null) yield { kind: "match", duel, replay: duel.replay };
}

/** The bracket as it stood with the first `decided` ties of `round` over. A bye is no secret. */
function bracketAt(rounds: SiteTie[][], round: number, decided: number): Rounds {
  const undecided = ({ names, seeds }: SiteTie): OpenTie => ({ names, seeds });
  return rounds.map((ties, at) =>
    ties.map((tie, index) => {
      if (at > round) return null;
      return at < round || index < decided || tie.names[1] === null ? tie : undecided(tie);
    }),
  );
}

function* fillBracket(rounds: SiteTie[][], matches: readonly Match[]): Generator<Step> {
  for (const [round, ties] of rounds.entries()) {
    const after = (decided: number, fresh: SiteTie[]): Step => {
      return { kind: "bracket", rounds: bracketAt(rounds, round, decided), round, fresh };
    };
    const left = rounds.length - round;
    yield after(0, []);
    if (ties.length > MAX_ONE_BY_ONE) {
      yield after(ties.length, ties);
      continue;
    }
    for (const [index, tie] of ties.entries()) {
      const [first, second] = tie.names;
      if (second === null) continue;
      if (ties.length <= MAX_PLAYED) {
        const played = matches.filter(({ stage }) => stage === stageName(left));
        yield* introduce(duelOf(roundName(left), [first, second], tie.points, played));
      }
      yield after(index + 1, [tie]);
    }
  }
}

function* countDown({ standings, pairings }: SiteResult, matches: readonly Match[]): Generator<Step> {
  const findPairing = indexPairings(pairings);
  function* play(title: string, bot: string, opponent: string): Generator<Step> {
    const pairing = findPairing(bot, opponent);
    if (!pairing) return;
    const duel = duelOf(title, [bot, opponent], pointsOf(pairing), matches);
    yield* introduce(duel);
    yield { kind: "duel", duel, decided: true };
  }
  if (standings.length < 2) return;
  const leaders = standings
    .slice(0, 2)
    .map(({ name }) => name)
    .sort(compareText);
  const leadersMet = findPairing(leaders[0], leaders[1]) !== undefined;
  // The first two, and any that share a place with them, wait for the podium.
  const held = standings.findLastIndex(({ rank }) => rank === standings[1].rank) + 1;

  let until = standings.length;
  for (let from = until - 1; from >= held; from--) {
    const startsPlace = standings[from].rank !== standings[from - 1].rank;
    const isStop = from < PLACES_A_SCREEN ? startsPlace : from % PLACES_A_SCREEN === 0;
    if (!isStop && from > held) continue;
    // The alphabet chooses the third's opponent, so the bot that sits this out may be first or second.
    if (from === 2 && leadersMet) yield* play(`The last ${until}`, standings[from].name, leaders[0]);
    yield { kind: "places", from, until };
    until = from;
  }

  if (leadersMet) yield* play(`The last ${held}`, leaders[0], leaders[1]);
  else {
    for (const bot of leaders) {
      const last = matchesBetween(matches, [bot]).at(-1);
      if (last) yield* play("The road here", ...last.names);
    }
  }
}

/** Every screen of a finished tournament's show, in order. `matches` must hold those of its first two bots. */
export function planShow(result: SiteResult, matches: readonly Match[]): Step[] {
  const { bracket } = result;
  const reveal = bracket?.length ? fillBracket(inTreeOrder(bracket), matches) : countDown(result, matches);
  return [{ kind: "welcome" }, ...reveal, { kind: "podium" }];
}
