import type { Standing, Tie } from "@arena/game/internal/results";
import { inTreeOrder, type OpenTie, type Rounds, roundName, stageName } from "../tournament";
import { duelOf, introduce, type ShowMatch } from "./duel";
import { PLACES_A_SCREEN, placesScreen, type Screen, type ShowResult } from "./screens";

/** A round of up to this many ties is revealed tie by tie, and one of up to that many has its matches played. */
const [MAX_ONE_BY_ONE, MAX_PLAYED] = [4, 2];

/** The bracket as it stood with the first `decided` ties of `round` over. A bye is no secret. */
function bracketAt(rounds: Tie[][], round: number, decided: number): Rounds {
  const undecided = ({ names, seeds }: Tie): OpenTie => ({ names, seeds });
  return rounds.map((ties, at) =>
    ties.map((tie, index) => {
      if (at > round) return null;
      return at < round || index < decided || tie.names[1] === null ? tie : undecided(tie);
    }),
  );
}

function* playRound(rounds: Tie[][], round: number, matches: readonly ShowMatch[]): Generator<Screen> {
  const [ties, left] = [rounds[round], rounds.length - round];
  const after = (decided: number, fresh: Tie[]): Screen => {
    return { kind: "bracket", rounds: bracketAt(rounds, round, decided), round, fresh };
  };
  yield after(0, []);
  if (ties.length > MAX_ONE_BY_ONE) return yield after(ties.length, ties);
  for (const [index, tie] of ties.entries()) {
    const [first, second] = tie.names;
    if (second === null) continue;
    if (ties.length <= MAX_PLAYED) {
      const played = matches.filter(({ stage }) => stage === stageName(left));
      yield* introduce(duelOf(roundName(left), { ...tie, names: [first, second] }, played));
    }
    yield after(index + 1, [tie]);
  }
}

/** The places of the bots that a round put out, which follow the one bot from each tie that went on. */
function* placeLosers(standings: readonly Standing[], ties: readonly Tie[]): Generator<Screen> {
  let until = Math.min(standings.length, 2 * ties.length);
  for (let from = until - 1; from >= ties.length; from--) {
    if (from > ties.length && from % PLACES_A_SCREEN > 0) continue;
    yield placesScreen(standings, from, until);
    until = from;
  }
}

/** The seeds, and then each round with the places of those that it put out. The finalists' wait for the podium. */
export function* knockoutSteps(result: ShowResult, matches: readonly ShowMatch[]): Generator<Screen> {
  const { standings, seeding = [] } = result;
  const seeds = seeding.map(({ seed, name, reason }) => ({ rank: seed, name, ...reason }));
  for (let from = 0; from < seeds.length; from += PLACES_A_SCREEN)
    yield { kind: "seeds", places: seeds.slice(from, from + PLACES_A_SCREEN) };
  const rounds = inTreeOrder(result.bracket ?? []);
  for (const [round, ties] of rounds.entries()) {
    yield* playRound(rounds, round, matches);
    if (ties.length > 1) yield* placeLosers(standings, ties);
  }
}
